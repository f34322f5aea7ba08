"""What the stats are called."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _

BUILT_IN_STAT_NAMES = {
    "max_health": _("maximum health"),
    "accuracy": _("accuracy"),
    "evasion": _("evasion"),
    "armour": _("armour"),
    "strength": _("strength"),
    "concentration": _("concentration"),
    "reaction": _("reaction"),
    "vigilance": _("vigilance"),
    "stealth": _("stealth"),
    "sneaking": _("sneaking"),
    "riding": _("riding"),
    "full": _("full actions"),
    "short": _("short actions"),
}

BUILT_IN_STAT_MEANINGS = {
    "max_health": _("The health of a fighter who is unhurt."),
    "accuracy": _("An attack hits if this is at least the target’s evasion."),
    "evasion": _("What an attack must match, if the target can defend."),
    "armour": _("Taken off the damage of every hit."),
    "strength": _("Adds to speed on foot in Timeline. An ability can grow with it."),
    "concentration": _("The points to spend in each round."),
    "reaction": _("The seconds needed to dodge or to respond. Less is better."),
    "vigilance": _("Sees through concealment."),
    "stealth": _("Conceals an intent."),
    "sneaking": _("Conceals an intent while standing still or moving carefully."),
    "riding": _("Gets more speed out of a mount."),
    "full": _("Set in the options. Conditions can change it."),
    "short": _("Set in the options. Conditions can change it."),
}

# Offered under every system, whether or not its rules read them: an ability can grow with one.
ALWAYS_OFFERED = frozenset({"strength"})


def stat_names(own_names: Mapping[str, str]) -> dict[str, str]:
    """Every stat's name in the active language, with the campaign's own names over them."""
    return {key: str(name) for key, name in BUILT_IN_STAT_NAMES.items()} | dict(own_names)


def stat_name(key: str, own_names: Mapping[str, str]) -> str:
    return own_names.get(key) or str(BUILT_IN_STAT_NAMES.get(key, _("an unknown stat")))
