"""Keys whose values are made of other keys."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from apps.common.types import Json
from apps.engine import limits
from apps.ruleset.book import Book
from apps.ruleset.kinds.key import Key
from apps.ruleset.kinds.places import Control, Place, RowSet
from apps.ruleset.kinds.shapes import Shape
from apps.ruleset.kinds.single import Single

# static/css/spec-form.css shows them one at a time.
SPARE_ROWS = 4


@dataclass(frozen=True, kw_only=True)
class Group(Key):
    """A model within the model. With all its fields empty, there is none."""

    keys: Sequence[Key]
    # The key without which the others mean nothing, as rounds do without a condition.
    rests_on: str = ""

    def add_fields(self, place: Place) -> list[Control]:
        return [each for key, inner in self._places(place) for each in key.add_fields(inner)]

    def read(self, place: Place) -> Json | None:
        typed = {key.name: key.read(inner) for key, inner in self._places(place)}
        values = given((place.stored or {}) | typed)
        return None if self.rests_on and self.rests_on not in values else values or None

    def regular_words(self, value: Any, book: Book) -> str:
        return ", ".join(fact for key in self.keys for fact in key.describe(value, book))

    def _places(self, place: Place) -> Iterator[tuple[Key, Place]]:
        stored = place.stored or {}
        for key in self.keys:
            if key.is_used_in(place.book):
                yield key, place.inner(key.name, place.shape.of(key.name), stored.get(key.name))


@dataclass(frozen=True, kw_only=True)
class Rows(Key):
    """A list of models. A row counts if its first column is filled."""

    columns: Sequence[Single]

    def add_fields(self, place: Place) -> list[Control]:
        rows = list(self._places(place))
        for row in rows:
            for column, cell in zip(self.columns, row, strict=True):
                column.add_fields(cell)
        return [RowSet(self.label, self.help_text, rows)]

    def read(self, place: Place) -> Any:
        return self.from_rows(self.read_rows(place)) or None

    def read_rows(self, place: Place) -> list[Json]:
        return [self.read_row(row) for _index, row in self.filled_rows(place)]

    def filled_rows(self, place: Place) -> list[tuple[int, list[Place]]]:
        """Each with its number, which is that of the stored item that it showed."""
        rows = enumerate(self._places(place))
        return [(index, row) for index, row in rows if self.columns[0].read(row[0]) is not None]

    def regular_words(self, value: Any, book: Book) -> str:
        return ", ".join(
            " ".join(fact for column in self.columns for fact in column.describe(item, book))
            for item in value
        )

    def as_rows(self, stored: Any) -> list[Json]:
        return list(stored)

    def from_rows(self, rows: list[Json]) -> Any:
        return rows

    def read_row(self, row: list[Place]) -> Json:
        cells = zip(self.columns, row, strict=True)
        return given({column.name: column.read(cell) for column, cell in cells})

    def shape_of(self, column: str, whole: Shape) -> Shape:
        return whole.item.of(column)

    def _places(self, place: Place) -> Iterator[list[Place]]:
        items, form = self.as_rows(place.stored) if place.stored else [], place.form
        shapes = {each.name: self.shape_of(each.name, place.shape) for each in self.columns}
        for index in range(max(len(items), limits.MAX_LIST)):
            item = items[index] if index < len(items) else {}
            row = [place.inner(f"{index}_{name}", shapes[name], item.get(name)) for name in shapes]
            if index >= len(items) + SPARE_ROWS and form.add_prefix(row[0].name) not in form.data:
                return
            yield row


class Amounts(Rows):
    """A map, such as of stats to numbers: the first column names, and the second is "amount"."""

    missing_amount: ClassVar[StrOrPromise] = _("Enter how much to add, such as 2 or −1.")

    def regular_words(self, value: Mapping[str, float], book: Book) -> str:
        return ", ".join(self.each_in_words(value, book))

    def each_in_words(self, amounts: Mapping[str, float], book: Book) -> list[str]:
        named, number = self.columns[:2]
        return [
            f"{named.in_words(key, book)} {number.in_words(amount, book)}"
            for key, amount in sorted(amounts.items())
        ]

    def as_rows(self, stored: Any) -> list[Json]:
        named = self.columns[0].name
        return [{named: key, "amount": amount} for key, amount in sorted(stored.items())]

    def from_rows(self, rows: list[Json]) -> Any:
        """What is named twice gets the sum."""
        amounts: dict[str, float] = {}
        for row in rows:
            key = row[self.columns[0].name]
            amounts[key] = amounts.get(key, 0) + row.get("amount", 0)
        return amounts

    def read_row(self, row: list[Place]) -> Json:
        values = super().read_row(row)
        if "amount" not in values:
            row[1].refuse(self.missing_amount)
        return values

    def shape_of(self, column: str, whole: Shape) -> Shape:
        return whole.item


class Factors(Amounts):
    """A map of what multiplies each stat."""

    missing_amount = _("Enter what to multiply by, such as 2 or 0.5.")

    def from_rows(self, rows: list[Json]) -> Any:
        """What is named twice gets the product."""
        factors: dict[str, float] = {}
        for row in rows:
            key = row[self.columns[0].name]
            factors[key] = factors.get(key, 1) * row.get("amount", 1)
        return factors


def given(values: Json) -> Json:
    return {key: value for key, value in values.items() if value is not None}
