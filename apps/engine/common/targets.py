"""Whom a step reaches: a fallback (H6), further targets and areas (H3)."""

from typing import Literal

from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.geometry import within
from apps.engine.common.log import involved
from apps.engine.common.obstacles import aim_point
from apps.engine.common.world import World
from apps.engine.document import Ability
from apps.engine.events import FallbackTaken, TargetSkipped


def aimed(world: World, action: Action) -> Action:
    """The action as it would start now: at its fallback, if only its target is down."""
    if action.fallback is None or action.target is None:
        return action
    target, fallback = world.fighters[action.target], world.fighters[action.fallback]
    if target.beyond_attack and not fallback.beyond_attack:
        return action._replace(targets=(action.fallback, *action.targets[1:]))
    return action


def note_fallback(world: World, declared: Action, action: Action) -> None:
    if declared.target is not None and action.target != declared.target:
        about = world.log.about_step(action)
        about["fighters"] = involved(*about["fighters"], declared.target)
        world.log.add(FallbackTaken(**about, rule="H6", instead_of=declared.target))


def named_targets(world: World, action: Action, *, any_range: bool = False) -> tuple[str, ...]:
    """The chief target, and those of the further ones that the step can reach as it finishes."""
    if len(action.targets) <= 1 or action.ability.radius is not None:
        return action.targets[:1]
    reached = [action.targets[0]]
    for place, target in enumerate(involved(*action.targets)[1:], start=2):
        if why := _skipped(world, action, target, place, any_range):
            world.log.add(TargetSkipped(**world.log.about_step(action, target), rule="H3", why=why))
        else:
            reached.append(target)
    return tuple(reached)


def _skipped(
    world: World, action: Action, target: str, place: int, any_range: bool
) -> Literal["too_many", "target_down", "out_of_range"] | None:
    ability = action.ability
    if place > ability.max_targets:
        return "too_many"
    if ability.is_attack and world.fighters[target].beyond_attack:
        return "target_down"
    distance = abs(world.ground.position(target) - world.ground.position(action.user))
    if ability.range is not None and not any_range and not within(distance, ability.range):
        return "out_of_range"
    return None


def recipients(
    world: World, action: Action, named: tuple[str, ...], centre: complex | None = None
) -> list[Combatant]:
    """Everyone in the step's area, or else those named, or else its user (C6)."""
    ability, user = action.ability, world.fighters[action.user]
    if ability.radius is None:
        return [world.fighters[each] for each in named] or [user]
    if centre is None:
        centre = aim_point(world, action)
    return [
        fighter
        for fighter in world.fighters.values()
        if within(abs(world.ground.position(fighter.id) - centre), ability.radius)
        and not (fighter.beyond_attack if ability.is_attack else fighter.absent)
        and not _spared(action, user, fighter)
    ]


def _spared(action: Action, user: Combatant, fighter: Combatant) -> bool:
    if fighter is user and action.target == user.id and not action.ability.is_attack:
        return False
    return is_spared(action.ability, user, fighter)


def is_spared(ability: Ability, user: Combatant, fighter: Combatant) -> bool:
    match ability.spares:
        case "user":
            return fighter is user
        case "side":
            return user.sides_with(fighter)
        case "foes":
            return not user.sides_with(fighter)
    return False
