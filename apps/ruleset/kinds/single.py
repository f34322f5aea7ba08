"""Keys with one field."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from apps.common.fields import NumberField, WordsField
from apps.common.numbers import format_number
from apps.engine.document.values import Model
from apps.ruleset import fields
from apps.ruleset.book import Book
from apps.ruleset.choices import Source
from apps.ruleset.kinds.key import Key
from apps.ruleset.kinds.places import Control, Place
from apps.ruleset.units import POINTS, Unit


class Single(Key):
    @abstractmethod
    def field(self, place: Place) -> forms.Field: ...

    def add_fields(self, place: Place) -> list[Control]:
        place.form.fields[place.name] = self.field(place)
        place.form.initial[place.name] = place.usual if place.stored is None else place.stored
        return [place]

    def read(self, place: Place) -> Any:
        value = place.form.cleaned_data[place.name]
        return None if value == "" else value


@dataclass(frozen=True, kw_only=True)
class Number(Single):
    """Left empty it means the default, which it shows as its placeholder."""

    unit: Unit = POINTS

    def field(self, place: Place) -> forms.Field:
        return self.number_field(place)

    def number_field(self, place: Place) -> NumberField:
        (least, most), default = place.shape.bounds, place.shape.default
        options: dict[str, Any] = {
            "least": least,
            "most": most,
            "required": False,
            "help_text": self.help_text,
        }
        field: NumberField
        if self.unit.is_length:
            field = fields.DistanceField(label=self.label, unit=self.unit, **options)
        else:
            label = f"{self.label}, {self.unit.symbol}" if self.unit.symbol else self.label
            field = NumberField(label=label, whole=place.shape.is_whole, **options)
        if default is not None:
            field.widget.attrs["placeholder"] = format_number(field.as_shown(default))
        return field

    def regular_words(self, value: float, book: Book) -> str:
        return self.unit.in_words(value)


@dataclass(frozen=True, kw_only=True)
class Flag(Single):
    # What a description says when it is set, if not its term.
    fact: StrOrPromise = ""

    def field(self, place: Place) -> forms.Field:
        return fields.flag(self.label, self.help_text)

    def regular_words(self, value: bool, book: Book) -> str:
        return _("yes") if value else _("no")

    def describe(self, spec: Model, book: Book) -> Iterable[str]:
        if self.fact and getattr(spec, self.name):
            return [str(self.fact)]
        return super().describe(spec, book)


@dataclass(frozen=True)
class Option:
    """One of a choice's values. `term` and `spellings` are as a key's term and headings."""

    label: StrOrPromise
    term: StrOrPromise = ""
    spellings: str = ""


@dataclass(frozen=True, kw_only=True)
class Choice(Single):
    options: Mapping[str, Option]
    # The label for choosing none of them, where that is allowed.
    blank: StrOrPromise = ""
    # What it is if nothing was sent, where the engine has no default.
    otherwise: str | None = None

    def field(self, place: Place) -> forms.Field:
        blank = [("", self.blank)] if self.blank else []
        options = [(value, option.label) for value, option in self.options.items()]
        return fields.choice(blank + options, self.label, self.help_text)

    def read(self, place: Place) -> Any:
        return super().read(place) or self.otherwise

    def regular_words(self, value: str, book: Book) -> str:
        return str(self.options[value].term or self.options[value].label)


class Dice(Single):
    def field(self, place: Place) -> forms.Field:
        return fields.DiceField(self.label, self.help_text)

    def regular_words(self, value: str, book: Book) -> str:
        return value.replace("-", "−")


class Text(Single):
    """A short name."""

    def field(self, place: Place) -> forms.Field:
        return fields.ShortNameField(self.label, self.help_text)

    def regular_words(self, value: str, book: Book) -> str:
        return value


class Tags(Single):
    def field(self, place: Place) -> forms.Field:
        help_text = str(self.help_text)
        if known := place.book.tags_in_use():
            help_text += " " + _("In use: %(tags)s.") % {"tags": ", ".join(known)}
        return WordsField(known=known, label=self.label, help_text=help_text)

    def regular_words(self, value: Sequence[str], book: Book) -> str:
        return ", ".join(value)


@dataclass(frozen=True, kw_only=True)
class Pick(Single):
    """One of the book's stats or conditions, or none."""

    among: Source
    has_blank: bool = True

    def field(self, place: Place) -> forms.Field:
        blank = [("", "—")] if self.has_blank else []
        return fields.choice(blank + place.choices(self.among), self.label, self.help_text)

    def regular_words(self, value: str | None, book: Book) -> str:
        return self.among.name(book, value) if value else ""


@dataclass(frozen=True, kw_only=True)
class Ticks(Single):
    """Any number of the book's stats or conditions."""

    among: Source

    def field(self, place: Place) -> forms.Field:
        return fields.ticks(place.choices(self.among), self.label, self.help_text)

    def read(self, place: Place) -> Any:
        ticked = super().read(place)
        return None if set(ticked) == set(place.usual or ()) else ticked

    def regular_words(self, value: Sequence[str], book: Book) -> str:
        return ", ".join(self.among.name(book, key) for key in value)
