"""Stage 4 of an instant: responses become ready (T11, F5)."""

from collections.abc import Mapping

from apps.engine.common.obstacles import Obstacle
from apps.engine.document import TRIGGER, Movement
from apps.engine.events import ResponseReady
from apps.engine.timeline.actor import Actor, ResponseList
from apps.engine.timeline.arena import Arena


def ready_responses(arena: Arena, due: Mapping[str, list[ResponseList]]) -> None:
    for fighter in sorted(due):
        actor = arena.actors[fighter]
        if actor.out:
            continue
        responses = sorted(due[fighter], key=lambda each: each.rank)
        mover = next((each for each in responses if each.response.movement), None)
        for response in responses:
            _make_ready(arena, actor, response, moves=response is mover)
        actor.ready.sort(key=lambda each: each.rank)
        arena.stirred.add(fighter)


def _make_ready(arena: Arena, actor: Actor, steps: ResponseList, *, moves: bool) -> None:
    response = steps.response
    actor.pending.remove(steps)
    actor.ready.append(steps)
    arena.log.add(
        ResponseReady(
            **arena.log.about(actor.id, steps.by, response=response.id),
            rule="T11",
            priority=steps.priority,
            instead=response.instead,
            moves=moves,
            under_way=actor.current.action.id if actor.current else None,
        )
    )
    if response.instead:
        arena.lose_list(actor.plan, Obstacle("replaced", "T11", by=response.id))
    if moves and response.movement is not None:
        actor.movement = _set_off_by(response.movement, steps.by)
        actor.fighter.set_pace(response.movement.pace)
        arena.field.limit_way(actor.id, response.movement.metres)
        arena.steer(actor)
        if actor.declaration.conceal or arena.rules.pace_modifiers:
            arena.show_anew(actor)


def _set_off_by(movement: Movement, fighter: str | None) -> Movement:
    for key in ("toward", "away", "keep_from"):
        if getattr(movement, key) == TRIGGER:
            return movement.model_copy(update={key: fighter})
    return movement
