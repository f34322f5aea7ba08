"""Stage 1 of an instant: steps finish, and attacks are released (T7, T13, F1)."""

from collections.abc import Iterable

from apps.engine.common import attacks, costs, obstacles
from apps.engine.common.effects import Effects
from apps.engine.common.geometry import shown
from apps.engine.common.uses import count_use
from apps.engine.document import Ability
from apps.engine.events import AttackReleased, StepDone
from apps.engine.numbers import to_milliseconds, to_seconds
from apps.engine.timeline.actor import Actor, UnderWay
from apps.engine.timeline.agenda import Flight
from apps.engine.timeline.arena import Arena


def finish_steps(arena: Arena, due: Iterable[str]) -> set[str]:
    """Tell whom the steps' effects have shaken."""
    effects = Effects(arena.world)
    for fighter in sorted(due):
        actor = arena.actors[fighter]
        # The step that was due may have been lost meanwhile.
        if actor.current is not None and actor.current.ends == arena.now:
            _finish(arena, actor, actor.current, effects)
    return effects.apply()


def _finish(arena: Arena, actor: Actor, current: UnderWay, effects: Effects) -> None:
    action = current.action
    obstacle = (
        obstacles.forbidden(actor.fighter, action)
        or costs.no_longer_ready(actor.fighter, action)
        or obstacles.out_of_range(arena.world, action)
    )
    if obstacle:
        arena.lose_step(actor, obstacle)
        return
    arena.end_step(actor)
    if action.routine == "wait":
        arena.log.add(StepDone(**arena.log.about_step(action), rule="T1"))
        return
    actor.has_acted = True
    count_use(arena.world, action)
    if action.ability.is_attack:
        _release(arena, actor, current)
    else:
        effects.carry_out(action)
    if action.ability.is_defence and not action.fails:
        arena.defences[actor.id] = action


def _release(arena: Arena, actor: Actor, current: UnderWay) -> None:
    action = current.action
    aim = obstacles.aim_point(arena.world, action)
    distance = abs(aim - arena.field.position(actor.id))
    lands = arena.now + _flight_time(action.ability, distance)
    flight = Flight(attacks.release(arena.world, action), arena.now, aim, current.reactions)
    arena.agenda.at(lands).landing.append(flight)
    actor.in_flight += 1
    arena.log.add(
        AttackReleased(
            **arena.log.about_step(action),
            rule="T7",
            lands=to_seconds(lands),
            distance=shown(distance),
        )
    )


def _flight_time(ability: Ability, distance: float) -> int:
    if ability.flight_time is not None:
        return to_milliseconds(ability.flight_time)
    if ability.flight_speed is not None:
        return to_milliseconds(distance / ability.flight_speed)
    return 0
