"""One round between two sheets, on the campaign's present rule book. Nothing is saved."""

from dataclasses import dataclass

from apps import engine
from apps.campaigns.rulebook import RuleBook, is_chargeable
from apps.characters.models import Character
from apps.common.types import Json
from apps.reports.names import Names
from apps.ruleset.book import Book
from apps.scenes.documents import document_among
from apps.scenes.models import Side

SIDES = (Side.RED.value, Side.BLUE.value)
TELEPORT_METRES = 5


@dataclass(frozen=True)
class Corner:
    """One of the two. Its fighter's key is its side, and its steps have no ids yet."""

    side: str
    character: Character
    steps: list[Json]
    # What it does if it is attacked.
    response: Json | None
    invest: dict[str, int]
    turns_charged: int


@dataclass(frozen=True)
class Bout:
    document: Json
    outcome: Json
    names: Names


def spar(book: RuleBook, corners: list[Corner], *, distance: float, seed: str) -> Bout:
    states = {
        corner.side: _state(corner, book, distance * place) for place, corner in enumerate(corners)
    }
    declarations = {
        corner.side: _declaration(corner, book, distance * place)
        for place, corner in enumerate(corners)
    }
    document = {**document_among(book, states, declarations), "order": list(SIDES), "seed": seed}
    names = {corner.side: corner.character.name for corner in corners}
    if len(set(names.values())) == 1:
        names = {side: f"{name} {place}" for place, (side, name) in enumerate(names.items(), 1)}
    return Bout(
        document,
        engine.resolve(document),
        Names(names, Book.model_validate(book), {s: s for s in SIDES}),
    )


def opponent_of(side: str) -> str:
    return next(each for each in SIDES if each != side)


def _state(corner: Corner, book: RuleBook, east: float) -> Json:
    state: Json = {"side": corner.side, "at": [east, 0], "stats": corner.character.stats}
    uses = (step.get("for", step["use"]) for step in corner.steps)
    specs = ((key, book["abilities"][key]["spec"]) for key in uses if key in book["abilities"])
    charged = next((key for key, spec in specs if is_chargeable(spec)), "")
    if charged and corner.turns_charged:
        state["charging"] = {"for": charged, "turns": corner.turns_charged}
    return state


def _declaration(corner: Corner, book: RuleBook, east: float) -> Json:
    def completed(step: Json, name: object) -> Json:
        entry = book["abilities"].get(step["use"])
        aside = {"to": [east, TELEPORT_METRES]} if entry and entry["spec"].get("teleports") else {}
        return {"id": f"{corner.side}-{name}", **step, **aside}

    declaration: Json = {"steps": [completed(step, n) for n, step in enumerate(corner.steps)]}
    if corner.invest:
        declaration["invest"] = corner.invest
    if corner.response:
        declaration["responses"] = [
            {
                "id": f"{corner.side}-response",
                "when": {"event": "attack", "target": corner.side},
                "priority": 1,
                "steps": [completed(corner.response, "answer")],
            }
        ]
    return declaration
