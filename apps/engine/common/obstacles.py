"""Why a step can't go ahead. Each check gives an `Obstacle`, or None if it finds none."""

from dataclasses import dataclass

from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.geometry import shown, vector, within
from apps.engine.common.world import World
from apps.engine.document.values import Slot
from apps.engine.events import StepCancelled, Why
from apps.engine.numbers import tidy


@dataclass(frozen=True, slots=True)
class Obstacle:
    """A reason and its clause. `StepCancelled` says what the other fields mean for each."""

    why: Why
    rule: str
    needed: float | None = None
    available: float | None = None
    slot: Slot | None = None
    condition: str | None = None
    tag: str | None = None
    by: str | None = None
    pool: str | None = None
    item: str | None = None


RULING = Obstacle("ruling", "C10")


def cancel(world: World, action: Action, obstacle: Obstacle, started: float | None = None) -> None:
    world.log.add(
        StepCancelled(
            **world.log.about_step(action),
            rule=obstacle.rule,
            why=obstacle.why,
            started=started,
            needed=obstacle.needed,
            available=obstacle.available,
            slot=obstacle.slot,
            condition=obstacle.condition,
            tag=obstacle.tag,
            by=obstacle.by,
            pool=obstacle.pool,
            item=obstacle.item,
        )
    )


def unable(fighter: Combatant) -> Obstacle | None:
    if not fighter.unable:
        return None
    return Obstacle("unable", "C8", condition=None if fighter.down else fighter.incapacitated_by)


def target_down(world: World, action: Action) -> Obstacle | None:
    if action.ability.is_attack and action.target and world.fighters[action.target].beyond_attack:
        return Obstacle("target_down", "C8")
    return None


def forbidden(fighter: Combatant, action: Action) -> Obstacle | None:
    for name, condition in fighter.conditions.items():
        for tag in action.ability.tags:
            if tag in condition.forbids:
                return Obstacle("forbidden", "C8", condition=name, tag=tag)
    return None


def out_of_range(world: World, action: Action) -> Obstacle | None:
    """A defence's range is that of its cover, which is judged at the attack (G8)."""
    reach = action.ability.range
    if reach is None or action.ability.is_defence:
        return None
    distance = abs(aim_point(world, action) - world.ground.position(action.user))
    if within(distance, reach):
        return None
    return Obstacle("out_of_range", "T13", needed=shown(distance), available=tidy(reach))


def aim_point(world: World, action: Action) -> complex:
    """Where the step is aimed: at its target, at the centre of its area, or else at its user."""
    if action.target is None and action.ability.radius is not None and action.step.to is not None:
        return vector(action.step.to)
    return world.ground.position(action.target or action.user)
