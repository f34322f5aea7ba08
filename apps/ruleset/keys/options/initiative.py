"""The rolls that set the opening order (G11)."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _

from apps.common.types import Json
from apps.ruleset.amounts import Amount, Purpose, amount_in_words
from apps.ruleset.book import Book
from apps.ruleset.kinds import Formula, Rows
from apps.ruleset.kinds.shapes import Shape


class Formulas(Rows):
    def as_rows(self, stored: Any) -> list[Json]:
        return [{"amount": each} for each in stored]

    def from_rows(self, rows: list[Json]) -> Any:
        return [row["amount"] for row in rows]

    def shape_of(self, column: str, whole: Shape) -> Shape:
        return whole.item

    def regular_words(self, value: Sequence[Amount], book: Book) -> str:
        return "; ".join(amount_in_words(each, book) for each in value)


INITIATIVE = Formulas(
    "initiative",
    _("Initiative"),
    _("Rolled once, as a fighter joins. The highest goes first, and further formulas break ties."),
    columns=[Formula("amount", _("Initiative roll"), purpose=Purpose.OWN)],
    clause="G11",
)
