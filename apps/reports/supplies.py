"""A fighter's pools (G3) and items (G4) between rounds, in words."""

from dataclasses import dataclass

from apps.engine import state as rules
from apps.engine.document import Fighter
from apps.reports import phrases
from apps.reports.language import format_number, one_language
from apps.reports.language import gettext as _
from apps.reports.names import Names


@dataclass(frozen=True)
class PoolSummary:
    name: str
    # Such as "4/10".
    level: str
    share: float

    def __str__(self) -> str:
        return f"{self.name} {self.level}"


@one_language()
def describe_pools(state: Fighter, names: Names) -> tuple[PoolSummary, ...]:
    """Those that are of use to this fighter, by name."""
    if not (names.book.rules.pools and names.book.system.has("actions")):
        return ()
    summaries = (
        PoolSummary(names.stat(pool), f"{format_number(left)}/{format_number(most)}", left / most)
        for pool, (left, most) in rules.pools(state, names.book.definitions).items()
        if most
    )
    return tuple(sorted(summaries, key=lambda each: each.name))


@one_language()
def describe_items(state: Fighter, names: Names) -> tuple[str, ...]:
    """What it has in hand comes first."""
    return tuple(
        phrases.with_notes(
            phrases.counted(names.item(item), state.items[item]),
            [_("in hand")] if item in state.in_hand else [],
        )
        for item in sorted(state.items, key=lambda key: (key not in state.in_hand, names.item(key)))
        if state.items[item]
    )
