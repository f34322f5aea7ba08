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


def stat_names(own_names: Mapping[str, str]) -> dict[str, str]:
    """Every stat's name in the active language, with the campaign's own names over them."""
    return {key: str(name) for key, name in BUILT_IN_STAT_NAMES.items()} | dict(own_names)
