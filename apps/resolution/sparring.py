"""One round between two sheets, on the campaign's present rule book. Nothing is saved."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps import engine
from apps.characters.models import Character
from apps.engine.document import (
    Charge,
    Declaration,
    Fighter,
    Response,
    RoundDocument,
    Step,
    Trigger,
)
from apps.reports.names import Names
from apps.ruleset.book import Book
from apps.scenes.documents import replaced
from apps.scenes.models import Side

SIDES = (Side.RED.value, Side.BLUE.value)
TELEPORT_METRES = 5


@dataclass(frozen=True)
class Contender:
    """A character with one of its sheets. `remark` says which, where there could be a doubt."""

    key: str
    name: str
    stats: dict[str, float]
    remark: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.remark})" if self.remark else self.name


@dataclass(frozen=True)
class Corner:
    """One of the two. Its fighter's key is its side."""

    side: str
    contender: Contender
    steps: list[Step]
    # What it does if it is attacked.
    response: Step | None
    invest: dict[str, int]
    turns_charged: int


@dataclass(frozen=True)
class Bout:
    document: RoundDocument
    outcome: engine.Outcome
    names: Names


def contenders_from(character: Character) -> Iterator[Contender]:
    """The character's own key goes to the approved sheet, or else to the only one there is."""
    key, name, proposal = character.key, character.name, character.proposed_sheet
    if character.is_approved:
        yield Contender(key, name, character.stats, _("approved sheet") if proposal else "")
        key = f"{key}-proposed"
    if proposal:
        yield Contender(key, name, proposal.stats, _("proposed sheet, not approved yet"))
    elif declined := character.declined_sheet:
        yield Contender(key, name, declined.stats, _("declined sheet"))
    elif not character.is_approved:
        yield Contender(key, name, character.stats, _("no approved sheet, so the default numbers"))


def spar(book: Book, corners: list[Corner], *, distance: float, seed: str) -> Bout:
    states, declarations = {}, {}
    for place, corner in enumerate(corners):
        states[corner.side] = _state(corner, book, distance * place)
        declarations[corner.side] = _declaration(corner, book, distance * place)
    document = book.document(states, declarations, order=SIDES, seed=seed)
    names = {corner.side: corner.contender.name for corner in corners}
    if len(set(names.values())) == 1:
        names = {side: f"{name} {place}" for place, (side, name) in enumerate(names.items(), 1)}
    return Bout(document, engine.play(document), Names(names, book, {s: s for s in SIDES}))


def opponent_of(side: str) -> str:
    return next(each for each in SIDES if each != side)


def _state(corner: Corner, book: Book, east: float) -> Fighter:
    state = Fighter(side=corner.side, at=(east, 0), stats=corner.contender.stats)
    abilities = book.definitions.abilities
    uses = (step.charged or step.use for step in corner.steps)
    charged = next((key for key in uses if key in abilities and abilities[key].is_chargeable), "")
    if not (charged and corner.turns_charged):
        return state
    charge = Charge.model_validate({"for": charged, "turns": corner.turns_charged})
    return replaced(state, charging=charge)


def _declaration(corner: Corner, book: Book, east: float) -> Declaration:
    def completed(step: Step, name: object) -> Step:
        ability = book.definitions.abilities.get(step.use)
        aside = (east, TELEPORT_METRES) if ability and ability.teleports else None
        return replaced(step, id=f"{corner.side}-{name}", to=aside)

    steps = tuple(completed(step, number) for number, step in enumerate(corner.steps))
    declaration = replaced(Declaration(steps=steps), invest=corner.invest)
    if corner.response is None:
        return declaration
    response = Response(
        id=f"{corner.side}-response",
        when=Trigger(event="attack", target=corner.side),
        priority=1,
        steps=(completed(corner.response, "answer"),),
    )
    return replaced(declaration, responses=(response,))
