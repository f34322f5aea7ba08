"""Turning characters into fighters."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.characters.models import Character
from apps.common.errors import RefusedError
from apps.common.keys import new_key
from apps.engine.document import Fighter as State
from apps.engine.limits import MAX_FIGHTERS, MAX_METRES
from apps.engine.state import within_bounds
from apps.scenes.absentees import absentees
from apps.scenes.models import Adjustment, AdjustmentKind, Fighter, Round, Side
from apps.scenes.openings import come_back, rebuild_opening, state_on_leaving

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


def enlist(
    round_: Round, by: Member, entrants: Sequence[Entrant], *, first_key: str | None = None
) -> None:
    """Copy the sheets into the fight. The caller holds the scene's lock."""
    check_room(round_, sum(entrant.copies for entrant in entrants))
    for entrant in entrants:
        _check_may_enter(round_, entrant)
        abilities = ability_keys(entrant.character)
        places = formation(entrant.at, entrant.copies)
        for name, at in zip(_names(round_, entrant), places, strict=True):
            state = _first_state(round_, entrant, at)
            fighter = _create_fighter(round_, entrant, first_key or new_key(), name, abilities)
            first_key = None
            _record_joining(round_, by, fighter, state)
    rebuild_opening(round_)


def enlist_again(round_: Round, by: Member, absentee: Fighter, state: State) -> None:
    """The caller holds the scene's lock, and builds the opening again."""
    fighter = round_.scene.fighters.create(
        character_id=absentee.character_id,
        controller_id=absentee.controller_id,
        name=absentee.name,
        aliases=absentee.aliases,
        side=absentee.side,
        is_npc=absentee.is_npc,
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
    if character.is_npc:
        return
    if copies + round_.scene.fighters.filter(character=character, departure="").count() > 1:
        message = _("%(name)s: a player’s character can be in a fight only once.")
        raise RefusedError(message % {"name": character})


def _names(round_: Round, entrant: Entrant) -> list[str]:
    """Covert copies are counted apart, since a gap in the numbers would betray them."""
    name, fighters = entrant.character.name, round_.scene.fighters.all()
    rivals = fighters if entrant.is_covert else fighters.exclude(key__in=round_.covert)
    taken = set(rivals.values_list("name", flat=True))
    if entrant.copies == 1 and (name not in taken or not entrant.character.is_npc):
        return [name]
    mark = "′" if entrant.is_covert else ""
    numbered = (f"{name} {number}{mark}" for number in count(2 if name in taken else 1))
    free = (each for each in numbered if each not in taken)
    return [next(free) for _copy in range(entrant.copies)]


def _create_fighter(
    round_: Round, entrant: Entrant, key: str, name: str, abilities: list[str]
) -> Fighter:
    character = entrant.character
    return round_.scene.fighters.create(
        key=key,
        character=character,
        controller_id=character.owner_id,
        name=name,
        aliases=character.aliases,
        side=entrant.side,
        is_npc=character.is_npc,
        ability_keys=abilities,
    )


def _first_state(round_: Round, entrant: Entrant, at: Point) -> State:
    character = entrant.character
    state = State(
        side=side_in_document(entrant.side),
        npc=character.is_npc,
        at=at,
        conditions={},
        stats=character.stats,
        covert=entrant.is_covert,
    )
    # A non-player character's sheet stands for many, so each that enters is a new one.
    earlier = (
        [] if character.is_npc else absentees(round_.scene.fighters.filter(character=character))
    )
    if earlier and (left := state_on_leaving(earlier[0])):
        state = come_back(left, state)
    return within_bounds(state, round_.book.definitions)


def _record_joining(round_: Round, by: Member, fighter: Fighter, state: State) -> None:
    joining = Adjustment(round=round_, fighter=fighter, kind=AdjustmentKind.JOINED, made_by=by)
    joining.first_state = state
    joining.save()
