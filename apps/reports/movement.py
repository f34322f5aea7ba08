"""Declared movement in words: the moves of Turns (A6) and the free movement of Timeline (T14)."""

import math
from collections.abc import Sequence

from apps.common.types import Json
from apps.reports import phrases
from apps.reports.language import gettext as _
from apps.reports.language import gettext_lazy, pgettext_lazy
from apps.reports.names import Names

MOVES = frozenset({"step", "walk", "run"})
PACES = {
    "normal": gettext_lazy("normal pace"),
    "fast": gettext_lazy("fast pace"),
    "careful": gettext_lazy("careful pace"),
}
MEDIA = {
    "ground": "",
    "air": pgettext_lazy("way of moving", "flying"),
    "water": pgettext_lazy("way of moving", "swimming"),
}
# Anticlockwise from the x axis, which points east (F4).
COMPASS = (
    pgettext_lazy("heading", "east"),
    pgettext_lazy("heading", "north-east"),
    pgettext_lazy("heading", "north"),
    pgettext_lazy("heading", "north-west"),
    pgettext_lazy("heading", "west"),
    pgettext_lazy("heading", "south-west"),
    pgettext_lazy("heading", "south"),
    pgettext_lazy("heading", "south-east"),
)


def describe_move(step: Json, names: Names) -> str:
    text = names.ability(step["use"])
    if step.get("to") is not None:
        text = _("%(ability)s to %(point)s") % {"ability": text, "point": phrases.point(step["to"])}
    elif step.get("toward"):
        text = _("%(move)s toward %(name)s") % {"move": text, "name": names.fighter(step["toward"])}
    elif step.get("away"):
        text = _("%(move)s away from %(name)s") % {
            "move": text,
            "name": names.fighter(step["away"]),
        }
    notes = [str(MEDIA[step.get("medium") or "ground"])]
    if step.get("metres") is not None:
        notes.append(_("up to %(distance)s") % {"distance": phrases.metres(step["metres"])})
    return phrases.with_notes(text, notes)


def describe_movement(movement: Json, names: Names) -> str:
    pace = movement.get("pace", "normal")
    return phrases.with_notes(
        _course(movement, names), [] if pace == "normal" else [str(PACES[pace])]
    )


def _course(movement: Json, names: Names) -> str:
    if movement.get("to") is not None:
        return _("move to %(point)s") % {"point": phrases.point(movement["to"])}
    if movement.get("direction") is not None:
        return _heading(movement["direction"])
    if movement.get("away"):
        return _("move away from %(name)s") % {"name": names.fighter(movement["away"])}
    return _("keep %(distance)s from %(name)s") % {
        "distance": phrases.metres(movement.get("keep") or 0),
        "name": names.fighter(movement.get("from")),
    }


def _heading(direction: Sequence[float]) -> str:
    eighths = math.atan2(direction[1], direction[0]) / math.tau * len(COMPASS)
    if math.isclose(eighths, round(eighths), abs_tol=0.01):
        return _("move %(heading)s") % {"heading": COMPASS[round(eighths)]}
    return _("move in the direction %(point)s") % {"point": phrases.point(direction)}
