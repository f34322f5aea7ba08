"""A character as it is now: its approved sheet, with its ledger replayed."""

from collections.abc import Sequence

from apps.characters.models import Character
from apps.characters.stats import default_of
from apps.engine.document import Fighter as State
from apps.engine.numbers import tidy, within_limit
from apps.engine.state import within_bounds
from apps.engine.stats import NEVER_NEGATIVE
from apps.ruleset.book import Book
from apps.scenes.documents import replaced
from apps.scenes.ledger.differences import (
    KEPT,
    Difference,
    applied,
    difference,
    keepable_in,
    rested,
)
from apps.scenes.models import LedgerEntry, LedgerKind


def sheet_state(character: Character, book: Book) -> State:
    """What the sheet alone says, as of a copy that has lived through nothing."""
    state = State(conditions={}, stats=character.stats)
    return _known_to(book, replaced(state, items=character.items, in_hand=tuple(character.in_hand)))


def present_state(character: Character, book: Book) -> State:
    """Bounded after each entry, so that nobody owes health or saves up healing.

    What was kept under another system waits in the ledger, and has no say in this one.
    """
    entries, definitions, keys = _entries(character), book.definitions, keepable_in(book)
    sheet = _rewarded(sheet_state(character, book), entries)
    state = within_bounds(sheet, definitions)
    for entry in entries:
        is_rest = entry.kind == LedgerKind.REST
        state = rested(state) if is_rest else applied(state, difference_in(entry).in_keys(keys))
        # A sword that was lost and is found again is back in hand, if the sheet has it there.
        state = within_bounds(_known_to(book, replaced(state, in_hand=sheet.in_hand)), definitions)
    return state


def present_stats(character: Character) -> dict[str, float]:
    return _rewarded(State(stats=character.stats), _entries(character)).stats


def weariness(character: Character, book: Book) -> Difference:
    """All that a rest would undo."""
    present = present_state(character, book)
    return difference(within_bounds(rested(present), book.definitions), present, KEPT)


def fortune(character: Character, book: Book) -> Difference:
    """All that a rest would leave, but for stats: what it has gained and lost for good."""
    lasting = (key for key, kept in KEPT.items() if not kept.ends_with_rest)
    return difference(sheet_state(character, book), present_state(character, book), lasting)


def difference_in(entry: LedgerEntry) -> Difference:
    return Difference(entry.state_before, entry.state_after)


def _entries(character: Character) -> list[LedgerEntry]:
    return list(character.ledger.all()) if character.is_one_of_a_kind else []


def _rewarded(state: State, entries: Sequence[LedgerEntry]) -> State:
    """Stats come before the rest, so that a higher maximum doesn't count as a wound."""
    stats = dict(state.stats)
    for entry in entries:
        for stat, amount in entry.state_after.stats.items():
            gain = amount - entry.state_before.stats.get(stat, 0)
            total = within_limit(tidy(stats.get(stat, default_of(stat)) + gain))
            stats[stat] = max(total, 0) if stat in NEVER_NEGATIVE else total
    return replaced(state, stats=stats)


def _known_to(book: Book, state: State) -> State:
    """A round's rule book may be older than what the character has come by elsewhere.

    Nobody brings a retired item to a fight.
    """
    items = book.current_items()
    return replaced(
        state,
        conditions={key: left for key, left in state.conditions.items() if key in book.conditions},
        items={key: count for key, count in state.items.items() if key in items},
        in_hand=tuple(key for key in state.in_hand if key in items),
    )
