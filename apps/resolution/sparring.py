"""One round between two sheets, on the campaign's present rule book. Nothing is saved."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass

from django.utils.translation import gettext as _

from apps import engine
from apps.characters.models import Character
from apps.characters.sheets import Sheet, sheet_with
from apps.engine.document import (
    Ability,
    Charge,
    Declaration,
    Fighter,
    Response,
    RoundDocument,
    Step,
    Trigger,
)
from apps.engine.events import DiceRolled
from apps.engine.formulas import Throw
from apps.engine.state import supplies_in_bounds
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
    sheet: Sheet
    remark: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.remark})" if self.remark else self.name


@dataclass(frozen=True)
class Supplies:
    """What the master has set. A pool that isn't named starts as it always does."""

    pools: dict[str, float]
    items: dict[str, int]
    in_hand: tuple[str, ...]
    spend: float | None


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
    supplies: Supplies


@dataclass(frozen=True)
class Bout:
    document: RoundDocument
    outcome: engine.Outcome
    names: Names

    @property
    def has_dice(self) -> bool:
        return any(map(_has_dice, self.outcome.events))


def contenders_from(character: Character) -> Iterator[Contender]:
    """The character's own key goes to the approved sheet, or else to the only one there is."""
    key, name, proposal = character.key, character.name, character.proposed_sheet
    # Its abilities are of no matter here, and would take a query.
    own = sheet_with(character.stats, (), character.items, character.in_hand)
    if character.is_approved:
        yield Contender(key, name, own, _("approved sheet") if proposal else "")
        key = f"{key}-proposed"
    if proposal:
        yield Contender(key, name, proposal, _("proposed sheet, not approved yet"))
    elif declined := character.declined_sheet:
        yield Contender(key, name, declined, _("declined sheet"))
    elif not character.is_approved:
        yield Contender(key, name, own, _("no approved sheet, so the default numbers"))


def spar(book: Book, corners: list[Corner], *, distance: float, seed: str) -> Bout:
    states, declarations = {}, {}
    for place, corner in enumerate(corners):
        states[corner.side] = _state(corner, book, distance * place)
        declarations[corner.side] = _declaration(corner, book, distance * place)
    # With no order, the engine rolls for it.
    order = None if book.rules.initiative and book.system.has("initiative") else SIDES
    document = book.document(states, declarations, order=order, seed=seed)
    names = {corner.side: corner.contender.name for corner in corners}
    if len(set(names.values())) == 1:
        names = {side: f"{name} {place}" for place, (side, name) in enumerate(names.items(), 1)}
    return Bout(document, engine.play(document), Names(names, book, {s: s for s in SIDES}))


def opponent_of(side: str) -> str:
    return next(each for each in SIDES if each != side)


def _state(corner: Corner, book: Book, east: float) -> Fighter:
    sheet, supplies, items = corner.contender.sheet, corner.supplies, _items(corner, book)
    state = Fighter(side=corner.side, at=(east, 0), stats=sheet.stats)
    in_hand = tuple(key for key in supplies.in_hand or sheet.in_hand if items.get(key))
    state = replaced(state, pools=supplies.pools, items=items, in_hand=in_hand)
    state = supplies_in_bounds(state, book.definitions)
    abilities = book.definitions.abilities
    uses = (step.charged or step.use for step in corner.steps)
    charged = next((key for key in uses if key in abilities and abilities[key].is_chargeable), "")
    if not (charged and corner.turns_charged):
        return state
    charge = Charge.model_validate({"for": charged, "turns": corner.turns_charged})
    return replaced(state, charging=charge)


def _items(corner: Corner, book: Book) -> dict[str, int]:
    """Unless the master gives a number, it has its sheet's items, and enough for each action."""
    carried, current = corner.contender.sheet.items, book.current_items()
    wanted = Counter(corner.supplies.in_hand)
    wanted |= Counter({key: count for key, count in carried.items() if key in current})
    for step in filter(None, [*corner.steps, corner.response]):
        ability = book.definitions.abilities.get(step.use) or Ability()
        wanted |= Counter({*ability.needs, *step.items}) | Counter(ability.consumes)
    return dict(wanted) | corner.supplies.items


def _has_dice(part: object) -> bool:
    """A formula's dice may be in the workings of any event."""
    if isinstance(part, DiceRolled | Throw):
        return True
    if is_dataclass(part):
        return any(_has_dice(getattr(part, each.name)) for each in fields(part))
    return isinstance(part, tuple) and any(map(_has_dice, part))


def _declaration(corner: Corner, book: Book, east: float) -> Declaration:
    def completed(step: Step, name: object) -> Step:
        ability = book.definitions.abilities.get(step.use)
        aside = (east, TELEPORT_METRES) if ability and ability.teleports else None
        spend = corner.supplies.spend if ability and ability.spend else None
        return replaced(step, id=f"{corner.side}-{name}", to=aside, spend=spend)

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
