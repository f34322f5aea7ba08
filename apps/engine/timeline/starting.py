"""Stage 5 of an instant: steps start (T1, T5, T12)."""

from apps.engine.common import costs
from apps.engine.common.actions import Action
from apps.engine.common.obstacles import Obstacle
from apps.engine.common.targets import note_fallback
from apps.engine.events import StepDone, StepStarted
from apps.engine.numbers import tidy, to_seconds
from apps.engine.timeline.actor import Actor, StepList, UnderWay
from apps.engine.timeline.arena import Arena
from apps.engine.timeline.choosing import choose, ends_wait
from apps.engine.timeline.concentration import duration
from apps.engine.timeline.dropping import drop_the_unable
from apps.engine.timeline.perception import reaction_to_start, reveal
from apps.engine.timeline.triggers import Triggers


def start_steps(arena: Arena, triggers: Triggers) -> None:
    started = [
        action
        for fighter in sorted(arena.stirred)
        if (action := _take_up_next(arena, arena.actors[fighter]))
    ]
    for action in started:
        triggers.step_started(action)
    for action in started:
        if action.ability.is_attack:
            reveal(arena, action)  # Only now that the instant's triggers are judged (F2).
    for action in started:
        _pay(arena, action)


def _pay(arena: Arena, action: Action) -> None:
    """Last of all, since an item that is used up changes stats that this stage has read (T15)."""
    actor = arena.actors[action.user]
    costs.pay(arena.log, actor.fighter, action)
    if action.ability.consumes:
        drop_the_unable(arena, {actor.id})
        arena.show_anew(actor)


def _take_up_next(arena: Arena, actor: Actor) -> Action | None:
    """Tell which step started, other than a wait: a wait may end as soon as it begins."""
    while chosen := choose(arena, actor):
        steps, action = chosen
        if actor.current is not None and ends_wait(steps, actor.current):
            about = arena.log.about_step(actor.current.action)
            arena.log.add(StepDone(**about, rule="T12", ended_by=action.response))
            arena.end_step(actor)
            continue
        if actor.current is not None:
            arena.lose_step(actor, Obstacle("interrupted", "T12", by=action.id))
        _start(arena, actor, steps, action)
        if action.routine != "wait":
            return action
    return None


def _start(arena: Arena, actor: Actor, steps: StepList, action: Action) -> None:
    world, ability = arena.world, action.ability
    note_fallback(world, steps.steps.popleft(), action)
    cost = tidy(ability.cost)
    actor.points = tidy(actor.points - cost)
    actor.current = current = UnderWay(action, steps, arena.now, arena.now + duration(action))
    arena.agenda.at(current.ends).finishing.add(actor.id)
    arena.log.add(
        StepStarted(
            **arena.log.about_step(action),
            rule="T1",
            ends=to_seconds(current.ends),
            cost=cost,
            points_left=actor.points,
        )
    )
    if ability.stationary:
        arena.steer(actor)
    if ability.is_attack:
        # Whom an area will catch, or who will cover a target, is not known until it lands.
        named = (*action.targets, *arena.coverers)
        for target in named if ability.radius is None else world.fighters:
            current.reactions[target] = reaction_to_start(arena, world.fighters[target], action)
