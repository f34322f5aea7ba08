"""An ability as the master rewrote it for one step (C10), in words."""

from collections.abc import Callable
from typing import Any

from apps.common.types import Json
from apps.reports import phrases
from apps.reports.language import format_number, format_signed, gettext_lazy, pgettext_lazy
from apps.reports.language import gettext as _
from apps.reports.names import Names
from apps.reports.outcomes import SLOTS

KINDS = {"attack": gettext_lazy("an attack"), "action": gettext_lazy("no attack")}
SPARED = {
    "user": gettext_lazy("the user"),
    "side": gettext_lazy("the user’s side"),
    "nobody": gettext_lazy("nobody"),
}
LABELS = {
    "kind": pgettext_lazy("ability key", "counts as"),
    "slot": pgettext_lazy("ability key", "takes"),
    "slot_pve": pgettext_lazy("ability key", "in PvE takes"),
    "time": pgettext_lazy("ability key", "time"),
    "cost": pgettext_lazy("ability key", "cost"),
    "range": pgettext_lazy("ability key", "range"),
    "accuracy": pgettext_lazy("ability key", "accuracy"),
    "accuracy_dice": pgettext_lazy("ability key", "accuracy dice"),
    "damage": pgettext_lazy("ability key", "damage"),
    "damage_dice": pgettext_lazy("ability key", "damage dice"),
    "heal": pgettext_lazy("ability key", "healing"),
    "applies": pgettext_lazy("ability key", "brings"),
    "removes": pgettext_lazy("ability key", "removes"),
    "teleports": pgettext_lazy("ability key", "teleports"),
    "teleport_range": pgettext_lazy("ability key", "longest teleport"),
    "tags": pgettext_lazy("ability key", "tags"),
    "flight_speed": pgettext_lazy("ability key", "flight speed"),
    "flight_time": pgettext_lazy("ability key", "flight time"),
    "stationary": pgettext_lazy("ability key", "needs standing still"),
    "preparation": pgettext_lazy("ability key", "preparation"),
    "focus": pgettext_lazy("ability key", "arcane focus"),
    "moves_while_charging": pgettext_lazy("ability key", "can move while charging"),
    "scaling": pgettext_lazy("ability key", "grows with"),
    "blows": pgettext_lazy("ability key", "blows"),
    "max_targets": pgettext_lazy("ability key", "most targets"),
    "radius": pgettext_lazy("ability key", "radius"),
    "spares": pgettext_lazy("ability key", "spares"),
    "uses": pgettext_lazy("ability key", "uses per fight"),
    "cooldown": pgettext_lazy("ability key", "cool-down"),
    "passes_blocks": pgettext_lazy("ability key", "passes blocks"),
}
UNITS: dict[str, Callable[[Any], str]] = {
    "kind": lambda kind: str(KINDS[kind]),
    "spares": lambda whom: str(SPARED[whom]),
    "accuracy": format_signed,
    "preparation": phrases.turns,
    "cooldown": phrases.rounds,
    "tags": phrases.listed,
    "flight_speed": lambda speed: _("%(number)s m/s") % {"number": format_number(speed)},
    **dict.fromkeys(["slot", "slot_pve"], lambda slot: str(SLOTS[slot])),
    **dict.fromkeys(["time", "flight_time"], phrases.seconds),
    **dict.fromkeys(["range", "teleport_range", "radius"], phrases.metres),
    **dict.fromkeys(["accuracy_dice", "damage_dice"], phrases.dice),
}


def describe_rewrite(changes: Json, names: Names) -> str:
    return "; ".join(_change(key, changes[key], names) for key in LABELS if key in changes)


def _change(key: str, value: Any, names: Names) -> str:
    if value is True:
        return str(LABELS[key])
    if value is False or value is None or value == []:
        return _("%(label)s: no") % {"label": LABELS[key]}
    return f"{LABELS[key]} {_value(key, value, names)}"


def _value(key: str, value: Any, names: Names) -> str:
    match key:
        case "applies":
            return phrases.listed(_application(each, names) for each in value)
        case "removes":
            return phrases.listed(map(names.condition, value))
        case "scaling":
            return phrases.listed(_scaling(each, names) for each in value)
        case "focus":
            bonuses = [part for part in ("damage", "accuracy") if value.get(part)]
            told = phrases.listed(
                f"{LABELS[part]} {format_signed(value[part])}" for part in bonuses
            )
            return phrases.with_notes(told, [phrases.turns(value.get("turns", 1))])
    return UNITS.get(key, format_number)(value)


def _application(application: Json, names: Names) -> str:
    condition = phrases.lasting(application["condition"], application.get("rounds"), names)
    if application.get("to") == "self":
        return _("%(condition)s to the user") % {"condition": condition}
    return condition


def _scaling(scaling: Json, names: Names) -> str:
    share = "/".join(format_number(scaling.get(key, 1)) for key in ("times", "per"))
    return f"{names.stat(scaling['stat'])} × {share} ({LABELS[scaling['to']]})"
