"""Where a key stands in a form, and what it puts there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django_stubs_ext import StrOrPromise

from apps.engine.references import Reference
from apps.ruleset.book import Book
from apps.ruleset.choices import Choices, Source
from apps.ruleset.kinds.shapes import Shape


@dataclass(frozen=True)
class Place:
    form: forms.Form
    book: Book
    # What the edited value names already. It stays on offer even if it is retired.
    named: Sequence[Reference]
    # The field's name, or what the names of its fields start with.
    name: str
    shape: Shape
    # As JSON, or None if it was not given.
    stored: Any
    # What a field shows when nothing is stored.
    usual: Any = None

    def inner(self, name: str | int, shape: Shape, stored: Any) -> "Place":
        return replace(self, name=f"{self.name}_{name}", shape=shape, stored=stored, usual=None)

    def choices(self, source: Source) -> Choices:
        chosen = [each.key for each in self.named if each.kind == source.kind]
        return source.choices(self.book, chosen)

    @property
    def field(self) -> forms.BoundField:
        return self.form[self.name]

    @property
    def needs_attention(self) -> bool:
        """Whether its field has an error, or holds something unusual."""
        form = self.form
        if self.field.errors:
            return True
        value = form.cleaned_data.get(self.name) if form.is_bound else self.field.initial
        return bool(value) and value != self.usual


@dataclass(frozen=True)
class RowSet:
    """A list with a row of fields for each item. A row counts if its first field is chosen."""

    legend: StrOrPromise
    help_text: StrOrPromise
    places: list[list[Place]]

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        return [[place.field for place in row] for row in self.places]

    @property
    def needs_attention(self) -> bool:
        return any(row[0].value() or any(each.errors for each in row) for row in self.rows)


Control = Place | RowSet
