"""The engine's three functions. Each takes a round document as JSON, and is pure (C11)."""

from collections.abc import Iterator, Mapping
from typing import Any

from apps.engine import timeline, turns
from apps.engine.checks import Check, Question
from apps.engine.common.actions import Orders, read_orders
from apps.engine.common.rulings import record_closing_rulings
from apps.engine.common.world import World
from apps.engine.document import RoundDocument
from apps.engine.events import RoundEnded, write_events
from apps.engine.outcome.fighters import closing_state, record_paths
from apps.engine.outcome.steps import step_entries
from apps.engine.reading import read_document
from apps.engine.reading.references import require


def resolve(document: Mapping[str, Any]) -> dict[str, Any]:
    """Play a round, and give its outcome. Only a malformed document raises: `DocumentError`."""
    read = read_document(document)
    orders = {fighter: read_orders(read, fighter) for fighter in sorted(read.fighters)}
    play = timeline.play if read.rules.system == "timeline" else turns.play
    world = play(read, orders)
    record_paths(world)
    record_closing_rulings(world)
    return {
        **_timing(world),
        "fighters": {each.id: closing_state(world, each) for each in world.fighters.values()},
        "steps": step_entries(world.log.events),
        "problems": [
            {"fighter": fighter, "code": code}
            for fighter, own in orders.items()
            for code in sorted({problem.code for problem in _check(read, fighter, own).problems})
        ],
        "questions": [
            {"code": question.code, "about": question.about}
            for question in dict.fromkeys(_questions(world, orders))
        ],
        "events": write_events(world.log.events),
    }


def check(document: Mapping[str, Any], fighter_id: str) -> Check:
    """What one fighter's declaration takes and gets wrong, without playing the round."""
    read = read_document(document)
    require(fighter_id, read.fighters, "fighter", "fighters")
    return _check(read, fighter_id, read_orders(read, fighter_id))


def turn_order(document: Mapping[str, Any]) -> list[str]:
    """The fighters' ids in the order of their turns (A2, H8)."""
    return list(turns.turn_order(read_document(document)))


def _check(document: RoundDocument, fighter: str, orders: Orders) -> Check:
    judge = timeline.check if document.rules.system == "timeline" else turns.check
    return judge(document, fighter, orders)


def _timing(world: World) -> dict[str, float | None]:
    for event in reversed(world.log.events):
        if isinstance(event, RoundEnded):
            return {"length": event.time, "shortest": event.shortest}
    return {}


def _questions(world: World, orders: Mapping[str, Orders]) -> Iterator[Question]:
    if world.document.rules.system == "timeline":
        yield from timeline.questions(world, orders)
    for own in orders.values():
        for action in own.actions():
            if action.step.use == "other" and not action.ruling.model_fields_set:
                yield Question("free_form", action.id)
