"""The stats as the rule book lists them."""

from dataclasses import dataclass

from apps.engine.stats import DEFAULT_STATS
from apps.ruleset.book import Book
from apps.ruleset.keys.options.supplies import pool_facts
from apps.ruleset.stats import BUILT_IN_STAT_MEANINGS, BUILT_IN_STAT_NAMES


@dataclass(frozen=True)
class ListedStat:
    key: str
    name: str
    is_retired: bool = False
    # None unless it is a pool.
    pool_facts: list[str] | None = None

    @property
    def usual_name(self) -> str:
        """Empty for the campaign's own stats."""
        return str(BUILT_IN_STAT_NAMES.get(self.key, ""))

    @property
    def meaning(self) -> str:
        return str(BUILT_IN_STAT_MEANINGS.get(self.key, ""))

    @property
    def default(self) -> float | None:
        """None for the budget of actions, which is not on sheets."""
        return DEFAULT_STATS.get(self.key) if self.usual_name else 0


def list_stats(book: Book) -> list[ListedStat]:
    pools = {key: pool_facts(pool, book) for key, pool in book.rules.pools.items()}
    current = [
        ListedStat(key, name, pool_facts=pools.get(key))
        for key, name in book.current_stats().items()
    ]
    retired = book.retired_stats
    return current + [ListedStat(key, book.stats[key], is_retired=True) for key in retired]
