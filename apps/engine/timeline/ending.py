"""The end of the round: what is left undone (T4, F1), late landings, then ticks (C9)."""

from apps.engine.common.company import not_commanded
from apps.engine.common.conditions import tick_conditions
from apps.engine.common.obstacles import Obstacle, cancel, out_of_range
from apps.engine.common.pools import recover
from apps.engine.common.targets import aimed
from apps.engine.events import EndReason, RoundEnded
from apps.engine.numbers import to_seconds
from apps.engine.timeline.actor import Actor
from apps.engine.timeline.arena import Arena
from apps.engine.timeline.landing import land_attacks
from apps.engine.timeline.loop import Loop
from apps.engine.timeline.motion.mover import FOREVER

_OUT_OF_TIME = Obstacle("out_of_time", "T4")
_NOT_TRIGGERED = Obstacle("not_triggered", "T11")


def end_round(loop: Loop, reason: EndReason) -> None:
    arena = loop.arena
    arena.field.halt_everyone()
    arena.log.add(
        RoundEnded(
            **arena.log.about(*(loop.first_finished if reason == "shortest" else ())),
            rule="T3" if reason == "stop_at" else "T2",
            reason=reason,
            shortest=None if loop.shortest is None else to_seconds(loop.shortest),
        )
    )
    for actor in arena.actors.values():
        _cancel_the_rest(arena, actor)
    _land_late(arena)
    for actor in arena.actors.values():
        fighter = actor.fighter
        # A stun that lasts for this round stops an escape, though it is about to run out (G10).
        fighter.escape_barred = actor.out or fighter.unable
        tick_conditions(arena.world, fighter)
        recover(arena.world, fighter)


def _cancel_the_rest(arena: Arena, actor: Actor) -> None:
    idle = actor.current is None
    if actor.current is not None:
        ends = to_seconds(actor.current.ends)
        arena.lose_step(actor, Obstacle("out_of_time", "T4", needed=ends))
    if actor.fighter.awaits_command:
        _cancel_uncommanded(arena, actor)
    for steps in actor.ready:
        if idle and steps.steps:
            action = aimed(arena.world, steps.steps.popleft())
            cancel(arena.world, action, out_of_range(arena.world, action) or _OUT_OF_TIME)
        arena.lose_list(steps, _OUT_OF_TIME)
    for response in actor.responses:
        arena.lose_list(response, _OUT_OF_TIME if response.fired else _NOT_TRIGGERED)


def _cancel_uncommanded(arena: Arena, actor: Actor) -> None:
    for steps in (*actor.ready, *actor.pending):
        while steps.steps:
            action = steps.steps.popleft()
            cancel(arena.world, action, not_commanded(actor.fighter, action) or _OUT_OF_TIME)


def _land_late(arena: Arena) -> None:
    agenda = arena.agenda
    while (time := agenda.next_time) < FOREVER:
        if flights := agenda.at(time).landing:
            arena.set_time(time)
            land_attacks(arena, flights, triggers=None)
        agenda.strike_next()
