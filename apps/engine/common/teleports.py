"""How far a teleport goes (H5)."""

from apps.engine.common.actions import Action
from apps.engine.common.geometry import toward, vector
from apps.engine.document import Ability


def arrival(ability: Ability, origin: complex, goal: complex) -> complex:
    if ability.teleport_range is None:
        return goal
    return toward(origin, goal, ability.teleport_range)


def foresee(action: Action, origin: complex, *, waived: bool = False) -> tuple[complex, bool]:
    """Where a step would leave a user who stands at `origin`, and whether it would fall short."""
    if not action.ability.teleports or action.step.to is None:
        return origin, False
    goal = vector(action.step.to)
    to = goal if waived else arrival(action.ability, origin, goal)
    return origin if action.fails else to, to != goal
