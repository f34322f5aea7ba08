"""What a Timeline round leaves for the master to decide, read from its events."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from apps.engine.checks import Question
from apps.engine.common.actions import Action, Orders
from apps.engine.common.world import World
from apps.engine.document import Rulings
from apps.engine.events import (
    AttackFoundNobody,
    AttackLanded,
    Event,
    Fell,
    ResponseFired,
    ResponseReady,
    RoundEnded,
    StepStarted,
)
from apps.engine.timeline.actor import stated_priority


def questions(world: World, orders: Mapping[str, Orders]) -> Iterator[Question]:
    events, rulings = world.log.events, world.document.rulings
    actions = {action.id: action for each in orders.values() for action in each.actions()}
    unclear = set(_clashing_responses(events, actions))
    for each in orders.values():
        for response in each.declaration.responses:
            ruling = rulings.responses.get(response.id)
            if response.when.event == "other" and not (ruling and ruling.settles_circumstance):
                yield Question("circumstance", response.id)
            if response.id in unclear and stated_priority(response, rulings) is None:
                yield Question("priority", response.id)
    yield from _about_attacks(events, actions)
    yield from _about_falls(events, rulings)


def _clashing_responses(events: Sequence[Event], actions: Mapping[str, Action]) -> Iterator[str]:
    """T12: ready while a step other than a wait is under way, or together with another."""
    ready = [event for event in events if isinstance(event, ResponseReady)]
    together = Counter((event.fighter, event.time) for event in ready)
    for event in ready:
        busy = event.under_way is not None and actions[event.under_way].routine != "wait"
        if event.response and (busy or together[event.fighter, event.time] > 1):
            yield event.response


def _about_attacks(events: Sequence[Event], actions: Mapping[str, Action]) -> Iterator[Question]:
    for event in events:
        if isinstance(event, StepStarted) and event.step:
            action = actions[event.step]
            claimed = action.step.claims_unnoticed and action.ability.is_attack
            if claimed and action.ruling.notice is None:
                yield Question("unnoticeable", event.step)
        elif isinstance(event, (AttackLanded, AttackFoundNobody)) and event.step:
            if event.late:
                yield Question("late_landing", event.step)
            if isinstance(event, AttackLanded) and event.reaction and event.reaction.concealment:
                yield Question("ambush", event.step)
        elif isinstance(event, ResponseFired) and event.cause and event.reaction.concealment:
            yield Question("ambush", event.cause)


def _about_falls(events: Sequence[Event], rulings: Rulings) -> Iterator[Question]:
    if rulings.length is not None or rulings.stop_at is not None:
        return
    length = next(event.time or 0 for event in events if isinstance(event, RoundEnded))
    for event in events:
        if isinstance(event, Fell) and event.step and (event.time or 0) < length:
            yield Question("fell", event.step)
