"""Limited uses and cool-downs (H5)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from apps.engine import limits
from apps.engine.checks import Problem
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.obstacles import Obstacle
from apps.engine.common.world import World
from apps.engine.events import UseCounted


def exhausted(fighter: Combatant, action: Action, earlier: int = 0) -> Obstacle | None:
    """`earlier` are uses that this round will bring but that are not counted yet."""
    name, ability = action.step.use, action.ability
    if ability.uses_left(fighter.used.get(name, 0) + earlier) == 0:
        return Obstacle("no_uses", "H5", available=ability.uses)
    if ability.cooldown:
        rounds = ability.cooldown if earlier else fighter.cooldowns.get(name, 0)
        if rounds:
            return Obstacle("cooling_down", "H5", needed=rounds)
    return None


def count_use(world: World, action: Action) -> None:
    name, ability = action.step.use, action.ability
    if (ability.uses is None and not ability.cooldown) or name not in world.document.abilities:
        return
    fighter = world.fighters[action.user]
    left = None
    if ability.uses is not None:
        fighter.used[name] = min(fighter.used.get(name, 0) + 1, limits.MAX_USES)
        left = ability.uses_left(fighter.used[name])
    if ability.cooldown:
        fighter.cooldowns[name] = ability.cooldown
        fighter.newly_cooling.add(name)
    about = world.log.about_step(action)
    world.log.add(UseCounted(**about, rule="H5", uses_left=left, cooldown=ability.cooldown or None))


def closing_cooldowns(fighter: Combatant) -> dict[str, int]:
    """The round in which an ability was used doesn't count towards its cool-down."""
    left = {
        name: rounds if name in fighter.newly_cooling else rounds - 1
        for name, rounds in fighter.cooldowns.items()
    }
    return {name: rounds for name, rounds in left.items() if rounds > 0}


def use_problems(fighter: Combatant, actions: Iterable[Action]) -> Iterator[Problem]:
    earlier: defaultdict[str, int] = defaultdict(int)
    for action in actions:
        if action.ability.uses is None and not action.ability.cooldown:
            continue
        if obstacle := exhausted(fighter, action, earlier[action.step.use]):
            yield Problem("no_uses" if obstacle.why == "no_uses" else "cooling_down", action.id)
        earlier[action.step.use] += 1
