"""The engine's doors. Each is pure (C11), and only a malformed document raises: `DocumentError`."""

from collections.abc import Iterator, Mapping
from typing import Any

from apps.engine import turns
from apps.engine.checks import Check, Question
from apps.engine.common.actions import Orders, read_orders, ruled_ability
from apps.engine.common.company import record_leaving
from apps.engine.common.health import follow_the_maximum
from apps.engine.common.rulings import record_closing_rulings
from apps.engine.common.world import World
from apps.engine.document import Ability, RoundDocument, Step
from apps.engine.events import RoundEnded
from apps.engine.outcome import FighterProblem, Outcome
from apps.engine.outcome.fighters import closing_state, record_paths
from apps.engine.outcome.steps import step_outcomes
from apps.engine.reading import check_document
from apps.engine.reading.references import require
from apps.engine.reading.shape import read_shape
from apps.engine.systems import SYSTEMS

REVISION = 3
"""Rises when a rule is corrected, so that some stored document now has another outcome."""


def play(document: RoundDocument) -> Outcome:
    check_document(document)
    system = SYSTEMS[document.rules.system]
    orders = {
        fighter: read_orders(document, fighter, system.built_in)
        for fighter in sorted(document.fighters)
    }
    world = system.play(document, orders)
    _close(world)
    events = tuple(world.log.events)
    # Not validated, since the engine has only just made it.
    return Outcome.model_construct(
        **_timing(world),
        fighters={each.id: closing_state(world, each) for each in world.fighters.values()},
        steps=step_outcomes(events),
        problems=tuple(_problems(world, orders)),
        questions=tuple(dict.fromkeys(_questions(world, orders))),
        events=events,
    )


def resolve(document: Mapping[str, Any]) -> dict[str, Any]:
    """`play`, from JSON to JSON."""
    return play(read_shape(document)).to_json()


def check(document: RoundDocument | Mapping[str, Any], fighter_id: str) -> Check:
    """What one fighter's declaration takes and gets wrong, without playing the round."""
    read = _read(document)
    require(fighter_id, read.fighters, "fighter", "fighters")
    system = SYSTEMS[read.rules.system]
    return system.check(read, fighter_id, read_orders(read, fighter_id, system.built_in))


def turn_order(document: RoundDocument | Mapping[str, Any]) -> list[str]:
    """The fighters' ids in the order of their turns (A2, H8, G9, G11)."""
    return list(turns.turn_order(_read(document)))


def ability_of(document: RoundDocument, step: Step) -> Ability:
    """The ability that a step is played with, as the master may have rewritten it (C10)."""
    built_in = SYSTEMS[document.rules.system].built_in
    return ruled_ability(document, step, document.rulings.steps.get(step.id), built_in)


def _read(document: RoundDocument | Mapping[str, Any]) -> RoundDocument:
    shaped = document if isinstance(document, RoundDocument) else read_shape(document)
    check_document(shaped)
    return shaped


def _close(world: World) -> None:
    for fighter in world.fighters.values():
        fighter.leave_the_round()
        follow_the_maximum(world.log, fighter)
        record_leaving(world, fighter)
    record_paths(world)
    record_closing_rulings(world)


def _timing(world: World) -> dict[str, Any]:
    for event in reversed(world.log.events):
        if isinstance(event, RoundEnded):
            return {"length": event.time, "shortest": event.shortest}
    return {}


def _problems(world: World, orders: Mapping[str, Orders]) -> Iterator[FighterProblem]:
    for fighter, own in orders.items():
        problems = world.system.check(world.document, fighter, own).problems
        for code in sorted({problem.code for problem in problems}):
            yield FighterProblem(fighter=fighter, code=code)


def _questions(world: World, orders: Mapping[str, Orders]) -> Iterator[Question]:
    yield from world.system.questions(world, orders)
    for own in orders.values():
        for action in own.actions():
            if action.step.use == "other" and not action.ruling.model_fields_set:
                yield Question("free_form", action.id)
