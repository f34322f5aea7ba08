"""What moving at a pace does to stats (H7)."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from apps.common.types import Json
from apps.ruleset.book import Book
from apps.ruleset.keys.condition import MODIFIERS
from apps.ruleset.kinds import Amounts, Choice, Option
from apps.ruleset.kinds.shapes import Shape

PACES = {"normal": _("Normal pace"), "fast": _("Fast pace"), "careful": _("Careful pace")}


class AmountsByPace(Amounts):
    """A map of amounts for each pace, in one list of rows."""

    def regular_words(self, value: Mapping[str, Any], book: Book) -> str:
        return "; ".join(
            f"{PACES[pace]}: {modifier}"
            for pace, amounts in sorted(value.items())
            for modifier in self.each_in_words(amounts, book)
        )

    def as_rows(self, stored: Any) -> list[Json]:
        return [
            row | {"pace": pace}
            for pace in PACES
            for row in MODIFIERS.as_rows(stored.get(pace, {}))
        ]

    def from_rows(self, rows: list[Json]) -> Any:
        return {
            pace: MODIFIERS.from_rows(at_pace)
            for pace in PACES
            if (at_pace := [row for row in rows if row["pace"] == pace])
        }

    def shape_of(self, column: str, whole: Shape) -> Shape:
        return whole.item.item


_OPTIONS = {pace: Option(PACES[pace]) for pace in ("fast", "careful", "normal")}

PACE_MODIFIERS = AmountsByPace(
    "pace_modifiers",
    _("What a pace does to stats"),
    _("Such as less accuracy for whoever moves fast."),
    columns=[
        *MODIFIERS.columns,
        Choice("pace", _("When moving at"), options=_OPTIONS, otherwise="fast"),
    ],
    clause="H7",
)
