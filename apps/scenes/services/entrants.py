"""Turning characters into fighters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.characters.creatures import companions_of
from apps.characters.models import Character
from apps.common.errors import RefusedError
from apps.common.keys import new_key
from apps.engine import lineup
from apps.engine.document import Fighter as State
from apps.engine.events import Summoned
from apps.engine.limits import MAX_FIGHTERS, MAX_METRES
from apps.engine.state import within_bounds
from apps.scenes.absentees import absentees
from apps.scenes.ledger.present import present_state, sheet_state
from apps.scenes.models import Adjustment, AdjustmentKind, Fighter, Round, Side
from apps.scenes.openings import come_back, rebuild_opening, state_on_leaving
from apps.scenes.services.keeping import lock_characters, rest

COPIES_IN_A_RANK = 6
METRES_BETWEEN_COPIES = 1.5

Point = tuple[float, float]


@dataclass(frozen=True)
class Entrant:
    character: Character
    side: str
    at: Point
    copies: int = 1
    is_covert: bool = False
    # Otherwise it enters as its ledger has left it.
    is_rested: bool = False


def enlist(
    round_: Round, by: Member, entrants: Sequence[Entrant], *, first_key: str | None = None
) -> None:
    """Copy the sheets, and their creatures', into the fight. The caller holds the scene's lock."""
    companions = [_companions(round_, entrant, entrants) for entrant in entrants]
    parties = list(zip(entrants, companions, strict=True))
    check_room(round_, sum(entrant.copies * (1 + len(own)) for entrant, own in parties))
    lock_characters(
        each for entrant, own in parties if entrant.is_rested for each in (entrant.character, *own)
    )
    # A creature that is chosen by itself looks for its keeper, who must be there first.
    for entrant, own in sorted(parties, key=lambda party: party[0].character.keeper_id is not None):
        _check_may_enter(round_, entrant)
        keeper = _keeper_in(round_, entrant.character)
        places = formation(entrant.at, entrant.copies)
        for name, at in zip(_names(round_, entrant), places, strict=True):
            copy = replace(entrant, at=at, copies=1)
            fighter = _enter(round_, by, copy, first_key or new_key(), name, keeper)
            first_key = None
            for place, creature in enumerate(own):
                beside = replace(copy, character=creature, at=_beside(at, place))
                _enter(round_, by, beside, new_key(), _names(round_, beside)[0], fighter)
    rebuild_opening(round_)


def summoned_state(round_: Round, creature: Character, owner: State, summoned: Summoned) -> State:
    """`owner` is the summoner's closing state. What the covert summon is covert too."""
    entrant = Entrant(creature, owner.side or Side.NONE, owner.at, is_covert=owner.covert)
    owner_key = summoned.fighters[0]
    placed = _placed(sheet_state(creature, round_.book), entrant, owner_key)
    state = lineup.creature_of(owner_key, owner, placed, summoned)
    return within_bounds(state, round_.book.definitions)


def enlist_summoned(
    round_: Round, by: Member, creature: Character, owner: Fighter, state: State, *, key: str
) -> Fighter:
    """The caller holds the scene's lock, and builds the opening again."""
    entrant = Entrant(creature, state.side or Side.NONE, state.at, is_covert=state.covert)
    [name] = _names(round_, entrant, is_a_copy=True)
    fighter = _new_fighter(round_, entrant, key, name, owner)
    fighter.is_summoned = True
    fighter.save()
    _record_joining(round_, by, fighter, state)
    return fighter


def enlist_again(round_: Round, by: Member, absentee: Fighter, state: State) -> None:
    """The caller holds the scene's lock, and builds the opening again."""
    fighter = round_.scene.fighters.create(
        character_id=absentee.character_id,
        controller_id=absentee.controller_id,
        name=absentee.name,
        aliases=absentee.aliases,
        side=absentee.side,
        is_npc=absentee.is_npc,
        is_summoned=absentee.is_summoned,
        ability_keys=absentee.ability_keys,
    )
    _record_joining(round_, by, fighter, come_back(state, entering=state))


def formation(at: Point, copies: int) -> list[Point]:
    """Where each of a character's copies stands, the first of them `at`."""
    x, y = at
    cells = (divmod(copy, COPIES_IN_A_RANK) for copy in range(copies))
    return [(_shifted(x, rank), _shifted(y, place)) for rank, place in cells]


def _shifted(coordinate: float, places: int) -> float:
    return min(coordinate + places * METRES_BETWEEN_COPIES, MAX_METRES)


def _beside(at: Point, place: int) -> Point:
    """Between a keeper and its next ally, so that a map shows each of them."""
    x, y = at
    return min(x + place, MAX_METRES), min(y + 1, MAX_METRES)


def ability_keys(character: Character) -> list[str]:
    return sorted(character.abilities.values_list("key", flat=True))


def side_in_document(side: str) -> str | None:
    """A fighter with no side is on one of its own."""
    return None if side == Side.NONE else str(side)


def _check_may_enter(round_: Round, entrant: Entrant) -> None:
    character = entrant.character
    if not character.is_approved or character.is_retired:
        raise RefusedError(_("%(name)s: only an approved sheet can fight.") % {"name": character})
    check_only_once(round_, character, entrant.copies)


def check_room(round_: Round, newcomers: int) -> None:
    if len(round_.opening) + newcomers > MAX_FIGHTERS:
        message = _("A fight can hold at most %(most)s fighters.")
        raise RefusedError(message % {"most": MAX_FIGHTERS})


def check_only_once(round_: Round, character: Character, copies: int = 1) -> None:
    if character.is_one_of_a_kind and copies + _present(round_, character).count() > 1:
        message = _("%(name)s: a player’s character can be in a fight only once.")
        raise RefusedError(message % {"name": character})


def _present(round_: Round, character: Character) -> QuerySet[Fighter]:
    return round_.scene.fighters.filter(character=character, departure="", is_summoned=False)


def _companions(round_: Round, entrant: Entrant, chosen: Sequence[Entrant]) -> list[Character]:
    """Without those that enter by themselves, or that stayed on when their keeper left."""
    return [
        creature
        for creature in companions_of(entrant.character)
        if all(creature != each.character for each in chosen)
        and not (creature.is_one_of_a_kind and _present(round_, creature).exists())
    ]


def _keeper_in(round_: Round, character: Character) -> Fighter | None:
    return _present(round_, character.keeper).first() if character.keeper else None


def _names(round_: Round, entrant: Entrant, *, is_a_copy: bool = False) -> list[str]:
    """Covert copies are counted apart, since a gap in the numbers would betray them."""
    name, fighters = entrant.character.name, round_.scene.fighters.all()
    rivals = fighters if entrant.is_covert else fighters.exclude(key__in=round_.covert)
    taken = set(rivals.values_list("name", flat=True))
    is_itself = entrant.character.is_one_of_a_kind and not is_a_copy
    if entrant.copies == 1 and (name not in taken or is_itself):
        return [name]
    mark = "′" if entrant.is_covert else ""
    numbered = (f"{name} {number}{mark}" for number in count(2 if name in taken else 1))
    free = (each for each in numbered if each not in taken)
    return [next(free) for _copy in range(entrant.copies)]


def _enter(
    round_: Round, by: Member, entrant: Entrant, key: str, name: str, keeper: Fighter | None
) -> Fighter:
    state = _first_state(round_, by, entrant, keeper.key if keeper else None)
    fighter = _new_fighter(round_, entrant, key, name, keeper)
    fighter.save()
    _record_joining(round_, by, fighter, _with_initiative(round_, key, state))
    return fighter


def _new_fighter(
    round_: Round, entrant: Entrant, key: str, name: str, keeper: Fighter | None
) -> Fighter:
    character = entrant.character
    return Fighter(
        scene=round_.scene,
        key=key,
        character=character,
        controller_id=keeper.controller_id if keeper else character.owner_id,
        name=name,
        aliases=character.aliases,
        side=entrant.side,
        is_npc=keeper.is_npc if keeper else character.is_npc,
        is_summoned=character.is_summoned,
        ability_keys=ability_keys(character),
    )


def _placed(state: State, entrant: Entrant, keeper: str | None) -> State:
    character = entrant.character
    side = side_in_document(entrant.side)
    placing = State(side=side, npc=character.is_npc, at=entrant.at, covert=entrant.is_covert)
    bonds = ("owner", "obeys") if character.needs_command else ("owner",)
    to_its_keeper = dict.fromkeys(bonds, keeper) if keeper else {}
    return state.model_copy(update=placing.given() | to_its_keeper)


def _first_state(round_: Round, by: Member, entrant: Entrant, keeper: str | None) -> State:
    """One who left this fight comes back as it left, whatever it has been through elsewhere."""
    character = entrant.character
    left = _state_left_in(round_, character)
    if entrant.is_rested and left is None and character.is_one_of_a_kind:
        rest(character, by, key=new_key())
    state = _placed(present_state(character, round_.book), entrant, keeper)
    return within_bounds(come_back(left, state) if left else state, round_.book.definitions)


def _state_left_in(round_: Round, character: Character) -> State | None:
    if not character.is_one_of_a_kind:
        return None
    earlier = absentees(round_.scene.fighters.filter(character=character, is_summoned=False))
    return state_on_leaving(earlier[0]) if earlier else None


def _with_initiative(round_: Round, key: str, state: State) -> State:
    """One who comes back has rolled already, and a creature's turn follows its owner's (G11)."""
    book = round_.book
    is_rolled = book.rules.initiative and book.system.has("initiative")
    if not is_rolled or state.initiative or state.owner:
        return state
    rolls = lineup.roll_initiative(key, state, book.definitions, round_.seed)
    return lineup.with_initiative(state, rolls)


def _record_joining(round_: Round, by: Member, fighter: Fighter, state: State) -> None:
    joining = Adjustment(round=round_, fighter=fighter, kind=AdjustmentKind.JOINED, made_by=by)
    joining.first_state = state
    joining.save()
