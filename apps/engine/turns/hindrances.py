"""Why a step that has its slot is lost, and what one that goes ahead pays."""

from dataclasses import replace

from apps.engine.common import costs, obstacles
from apps.engine.common.actions import Action
from apps.engine.common.company import not_commanded
from apps.engine.common.obstacles import Obstacle
from apps.engine.common.uses import count_use, exhausted
from apps.engine.common.world import World
from apps.engine.turns.charging import unprepared
from apps.engine.turns.slots import waived


def hindrance(world: World, action: Action) -> Obstacle | None:
    """In the order of F3."""
    fighter = world.fighters[action.user]
    licensed = waived(action, world.document.rules)
    return (
        obstacles.unable(fighter)
        or not_commanded(fighter, action)
        or obstacles.target_down(world, action)
        or obstacles.forbidden(fighter, action)
        or exhausted(fighter, action)
        or (None if licensed else unprepared(fighter, action) or _too_far(world, action))
        or costs.unpayable(fighter, action)
    )


def pay_for(world: World, action: Action) -> None:
    count_use(world, action)
    costs.pay(world.log, world.fighters[action.user], action)


def _too_far(world: World, action: Action) -> Obstacle | None:
    obstacle = obstacles.out_of_range(world, action)
    return obstacle and replace(obstacle, rule="A2")
