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

    def refuse(self, message: StrOrPromise) -> None:
        self.form.add_error(self.name, message)

    @property
    def field(self) -> forms.BoundField:
        return self.form[self.name]

    @property
    def has_errors(self) -> bool:
        return bool(self.field.errors)

    @property
    def needs_attention(self) -> bool:
        """Whether its field has an error, or holds something unusual."""
        form = self.form
        if self.has_errors:
            return True
        value = form.cleaned_data.get(self.name) if form.is_bound else self.field.initial
        return bool(value) and value != self.usual


@dataclass(frozen=True)
class RowSet:
    """A list with a row of fields for each item. A row counts if its first field is filled."""

    legend: StrOrPromise
    help_text: StrOrPromise
    places: list[list[Place]]

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        return [[place.field for place in row] for row in self.places]

    @property
    def needs_attention(self) -> bool:
        return self.has_errors or any(row[0].value() for row in self.rows)

    @property
    def has_errors(self) -> bool:
        return any(place.has_errors for row in self.places for place in row)


@dataclass(frozen=True)
class Fold:
    """Fields that are folded away within their section, until one of them has an error."""

    title: StrOrPromise
    controls: Sequence["Control"]
    starts_open: bool = False

    @property
    def needs_attention(self) -> bool:
        return self.starts_open or self.has_errors

    @property
    def has_errors(self) -> bool:
        return any(each.has_errors for each in self.controls)


Control = Place | RowSet | Fold
