"""The stats that are pools (G3), and how much a fighter can hold (G4)."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from apps.common.types import Json
from apps.engine.document import Pool
from apps.ruleset import choices
from apps.ruleset.amounts import Purpose
from apps.ruleset.book import Book
from apps.ruleset.kinds import Choice, Flag, Formula, Number, Option, Pick, Rows, Section
from apps.ruleset.kinds.places import Place
from apps.ruleset.kinds.shapes import Shape
from apps.ruleset.stats import BUILT_IN_STAT_NAMES
from apps.ruleset.units import BONUS

_RECOVERY = Formula("recovery", _("Recovery each round"), unit=BONUS, purpose=Purpose.OWN)
_STARTS = {
    "full": Option(pgettext_lazy("a pool starts", "Full")),
    "empty": Option(pgettext_lazy("a pool starts", "Empty")),
}


class _Pools(Rows):
    def as_rows(self, stored: Any) -> list[Json]:
        return [{"stat": stat, **stored[stat]} for stat in sorted(stored)]

    def read(self, place: Place) -> dict[str, Pool] | None:
        pools: dict[str, Pool] = {}
        for _index, cells in self.filled_rows(place):
            row = self.read_row(cells)
            stat = row.pop("stat")
            if stat in pools:
                cells[0].refuse(gettext("Another row has this pool."))
            pools[stat] = Pool(**Pool(**row).model_dump(exclude_defaults=True))
        return pools or None

    def shape_of(self, column: str, whole: Shape) -> Shape:
        return whole.item if column == "stat" else whole.item.of(column)

    def regular_words(self, value: Mapping[str, Pool], book: Book) -> str:
        named = ((book.stat_name(stat), pool_facts(pool, book)) for stat, pool in value.items())
        lines = (f"{name} ({', '.join(facts)})" if facts else name for name, facts in named)
        return "; ".join(sorted(lines))


def pool_facts(pool: Pool, book: Book) -> list[str]:
    recovery = gettext("%(amount)s each round") % {
        "amount": _RECOVERY.in_words(pool.recovery, book)
    }
    facts = {
        recovery: pool.recovery,
        gettext("starts empty"): pool.starts == "empty",
        gettext("takes damage before health"): pool.absorbs,
    }
    return [fact for fact, holds in facts.items() if holds]


def _own_stats_first(book: Book, chosen: Collection[str]) -> choices.Choices:
    return sorted(choices.stats(book, chosen), key=lambda pair: pair[0] in BUILT_IN_STAT_NAMES)


POOLS = _Pools(
    "pools",
    _("Stats that are spent"),
    _("Such as mana or stamina, which abilities spend. The stat on a sheet is the pool’s maximum."),
    columns=[
        Pick("stat", _("Pool’s stat"), among=replace(choices.STATS, choices=_own_stats_first)),
        _RECOVERY,
        Choice("starts", _("A fight starts with it"), options=_STARTS),
        Flag("absorbs", _("It takes damage before health does")),
    ],
    clause="G3",
)
HANDS = Number(
    "hands",
    _("Items in hand at once"),
    _("Past that many, the one held longest is put away."),
    only_if=lambda book: bool(book.items),
    clause="G4",
)

SECTIONS = [Section(_("Pools"), [POOLS]), Section(_("Items"), [HANDS])]
