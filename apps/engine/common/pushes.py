"""Pushes and pulls (G10)."""

from apps.engine.common.actions import Action
from apps.engine.common.geometry import STOPS_SHORT, away, shown, shown_point
from apps.engine.common.strokes import Stroke
from apps.engine.common.workings import working_of
from apps.engine.common.world import World
from apps.engine.events import Pushed, Working


class Pushes:
    """Those that come together. All are measured before any is applied, so they add as vectors."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._pushes: dict[tuple[str, str], tuple[Action, complex, float, Working | None]] = {}

    def add(self, stroke: Stroke) -> None:
        """A step pushes each target once, however many blows it has, and never its own user."""
        ground, action, target = self._world.ground, stroke.action, stroke.target.id
        if target == action.user or (action.id, target) in self._pushes:
            return
        amount = stroke.amount(action.ability.pushes, "pushes")
        gap = ground.position(target) - ground.position(action.user)
        metres = max(amount.total, min(0, STOPS_SHORT - abs(gap)))
        self._pushes[action.id, target] = action, away(gap), metres, working_of(amount)

    def apply(self) -> None:
        log, ground = self._world.log, self._world.ground
        for (_, target), (action, direction, metres, working) in self._pushes.items():
            if not metres:
                continue
            origin = ground.position(target)
            to = origin + direction * metres
            ground.shift(target, to)
            log.add(
                Pushed(
                    **log.about(target, cause=action),
                    rule="G10",
                    by=action.user,
                    origin=shown_point(origin),
                    to=shown_point(to),
                    metres=shown(metres),
                    working=working,
                )
            )
