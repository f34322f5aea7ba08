"""Declared movement in words: the moves of Turns (A6) and the free movement of Timeline (T14)."""

import math
from collections.abc import Sequence

from apps.engine.document import Movement, Step
from apps.reports import phrases, places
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


def describe_move(step: Step, names: Names) -> str:
    text = names.ability(step.use)
    if step.to is not None:
        goal = places.goal(step.to, names)
        text = _("%(ability)s to %(point)s") % {"ability": text, "point": goal}
    elif step.toward:
        text = _("%(move)s toward %(name)s") % {"move": text, "name": names.fighter(step.toward)}
    elif step.away:
        text = _("%(move)s away from %(name)s") % {
            "move": text,
            "name": names.fighter(step.away),
        }
    notes = [str(MEDIA[step.medium or "ground"])]
    if step.metres is not None:
        notes.append(_("up to %(distance)s") % {"distance": phrases.metres(step.metres)})
    return phrases.with_notes(text, notes)


def describe_movement(movement: Movement, names: Names) -> str:
    notes = [] if movement.pace == "normal" else [str(PACES[movement.pace])]
    if movement.metres is not None:
        notes.append(_("up to %(distance)s") % {"distance": phrases.metres(movement.metres)})
    return phrases.with_notes(_course(movement, names), notes)


def _course(movement: Movement, names: Names) -> str:
    if movement.to is not None:
        return _("move to %(point)s") % {"point": places.goal(movement.to, names)}
    if movement.direction is not None:
        return _heading(movement.direction)
    if movement.toward:
        return _("move toward %(name)s") % {"name": names.fighter(movement.toward)}
    if movement.away:
        return _("move away from %(name)s") % {"name": names.fighter(movement.away)}
    return _("keep %(distance)s from %(name)s") % {
        "distance": phrases.metres(movement.keep or 0),
        "name": names.fighter(movement.keep_from),
    }


def _heading(direction: Sequence[float]) -> str:
    eighths = math.atan2(direction[1], direction[0]) / math.tau * len(COMPASS)
    if math.isclose(eighths, round(eighths), abs_tol=0.01):
        return _("move %(heading)s") % {"heading": COMPASS[round(eighths)]}
    return _("move in the direction %(point)s") % {"point": phrases.point(direction)}
