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

# The built-in stats that a system has no rule for.
UNREAD_STATS = {
    "timeline": ("full", "short"),
    "turns": ("concentration", "reaction", "vigilance", "stealth", "sneaking", "riding"),
}


def stat_names(own_names: Mapping[str, str]) -> dict[str, str]:
    """Every stat's name in the active language, with the campaign's own names over them."""
    return {key: str(name) for key, name in BUILT_IN_STAT_NAMES.items()} | dict(own_names)


def stat_name(key: str, own_names: Mapping[str, str]) -> str:
    return own_names.get(key) or str(BUILT_IN_STAT_NAMES.get(key, _("an unknown stat")))
