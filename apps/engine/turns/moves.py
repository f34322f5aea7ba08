"""Steps, walks and runs (A6, A7, A11), and the ground that they are made on."""

import math

from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.geometry import STOPS_SHORT, away, shown, shown_point, toward, vector
from apps.engine.common.trail import Trail
from apps.engine.common.world import World
from apps.engine.document import RoundDocument, Rules
from apps.engine.events import Moved
from apps.engine.turns.slots import waived


class Floor:
    """Fighters stand still between their moves."""

    def __init__(self, document: RoundDocument) -> None:
        self._at = {each: vector(fighter.at) for each, fighter in document.fighters.items()}
        self._trails = {each: Trail(at) for each, at in self._at.items()}

    def position(self, fighter: str) -> complex:
        return self._at[fighter]

    def trail(self, fighter: str) -> Trail:
        return self._trails[fighter]

    def teleport(self, fighter: str, to: complex) -> None:
        self._trails[fighter].jump(self._at[fighter], to)
        self._at[fighter] = to

    def shift(self, fighter: str, to: complex) -> None:
        self._trails[fighter].extend(to)
        self._at[fighter] = to


def limit_of(kind: str, fighter: Combatant, rules: Rules) -> float:
    run = (rules.walk_metres + rules.short_slots * rules.step_metres) * rules.run_factor
    metres = {"step": rules.step_metres, "walk": rules.walk_metres, "run": run}[kind]
    return metres * fighter.speed_factor


def ruled_limit(action: Action, fighter: Combatant, rules: Rules) -> float | None:
    """None if it is waived, but a move `away` must end somewhere (F3)."""
    step = action.step
    if waived(action, rules) and not (step.away and step.metres is None):
        return None
    return limit_of(step.use, fighter, rules)


def furthest(action: Action, limit: float | None) -> float:
    """As far as the move's limit and its `metres` allow."""
    return min((each for each in (limit, action.step.metres) if each is not None), default=math.inf)


def move(world: World, floor: Floor, action: Action) -> None:
    origin = floor.position(action.user)
    limit = ruled_limit(action, world.fighters[action.user], world.document.rules)
    to = _destination(floor, action, furthest(action, limit))
    floor.shift(action.user, to)
    world.log.add(
        Moved(
            **world.log.about(action.user, action.step.toward, action.step.away, cause=action),
            rule="A6",
            origin=shown_point(origin),
            to=shown_point(to),
            metres=shown(abs(to - origin)),
            limit=None if limit is None else shown(limit),
            medium=action.step.medium or "ground",
        )
    )


def _destination(floor: Floor, action: Action, metres: float) -> complex:
    step, origin = action.step, floor.position(action.user)
    if step.to is not None:
        return toward(origin, vector(step.to), metres)
    way = origin - floor.position(step.toward or step.away or action.user)
    if step.away is not None:
        return origin + away(way) * metres
    return origin - away(way) * min(metres, max(0, abs(way) - STOPS_SHORT))
