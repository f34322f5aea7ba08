"""Which stats a campaign's sheets have."""

from collections.abc import Iterable
from dataclasses import dataclass

from apps.campaigns.models import Ability, Campaign, System
from apps.engine.limits import MAX_NUMBER
from apps.engine.stats import DEFAULT_STATS, NEVER_NEGATIVE
from apps.ruleset.stats import BUILT_IN_STAT_MEANINGS, BUILT_IN_STAT_NAMES, stat_names

READ_BY_SYSTEM = {
    System.TIMELINE: frozenset(DEFAULT_STATS),
    System.TURNS: frozenset({"max_health", "accuracy", "evasion", "armour"}),
}
# The budget of actions is an option: conditions change it, and sheets don't.
NEVER_ON_SHEET = frozenset({"full", "short"})


@dataclass(frozen=True)
class SheetStat:
    key: str
    name: str

    @property
    def meaning(self) -> str:
        return str(BUILT_IN_STAT_MEANINGS.get(self.key, ""))

    @property
    def default(self) -> float:
        return default_of(self.key)

    @property
    def least(self) -> float:
        return 0 if self.key in NEVER_NEGATIVE else -MAX_NUMBER

    @property
    def most(self) -> float:
        return MAX_NUMBER


def default_of(key: str) -> float:
    return DEFAULT_STATS.get(key, 0)


def sheet_stats(campaign: Campaign, abilities: Iterable[Ability]) -> list[SheetStat]:
    """The built-in stats that something in the campaign reads, and then the campaign's own."""
    rows = list(campaign.stats.order_by("pk"))
    own = {row.key for row in rows} - BUILT_IN_STAT_NAMES.keys()
    retired = {row.key for row in rows if row.is_retired}
    shown = (own | _read_by_rules(campaign) | _read_by(abilities)) - retired - NEVER_ON_SHEET
    names = stat_names({row.key: row.name for row in rows})
    return [SheetStat(key, name) for key, name in names.items() if key in shown]


def _read_by_rules(campaign: Campaign) -> frozenset[str]:
    system, order_by = System(campaign.system), campaign.options.get("order_by")
    return READ_BY_SYSTEM[system].union([order_by] if order_by and system == System.TURNS else [])


def _read_by(abilities: Iterable[Ability]) -> set[str]:
    return {
        scaling["stat"]
        for ability in abilities
        if not ability.is_retired
        for scaling in ability.spec.get("scaling", [])
    }
