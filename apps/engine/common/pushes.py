"""Pushes and pulls (G10)."""

from apps.engine.common.actions import Action
from apps.engine.common.geometry import STOPS_SHORT, away, shown, shown_point
from apps.engine.common.world import World
from apps.engine.events import Pushed


class Pushes:
    """Those that come together. All are measured before any is applied, so they add as vectors."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._pushes: dict[tuple[str, str], tuple[Action, complex, float]] = {}

    def add(self, action: Action, target: str, metres: float) -> None:
        """A step pushes each target once, however many blows it has, and never its own user."""
        ground = self._world.ground
        gap = ground.position(target) - ground.position(action.user)
        metres = max(metres, min(0, STOPS_SHORT - abs(gap)))
        if metres and target != action.user:
            self._pushes.setdefault((action.id, target), (action, away(gap), metres))

    def apply(self) -> None:
        log, ground = self._world.log, self._world.ground
        for (_, target), (action, direction, metres) in self._pushes.items():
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
                )
            )
