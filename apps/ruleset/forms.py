"""The forms that edit an entry of the rule book or the options, made from their keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Self, TypeVar

import pydantic
from django import forms
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from apps.common.types import Json
from apps.engine.document import Ability, Condition, Item, Rules
from apps.engine.document.values import Model
from apps.engine.references import references
from apps.ruleset.amounts.house_rules import as_formulas, with_untouched_parts
from apps.ruleset.book import Book
from apps.ruleset.consistency import ability_faults
from apps.ruleset.describe import default_in_words
from apps.ruleset.keys.ability import ABILITY
from apps.ruleset.keys.condition import CONDITION
from apps.ruleset.keys.item import ITEM
from apps.ruleset.keys.options import OPTIONS
from apps.ruleset.keys.options.damage_types import DAMAGE_TYPES
from apps.ruleset.kinds import Keys
from apps.ruleset.kinds.compound import given
from apps.ruleset.kinds.places import Control, Fold, Place, RowSet
from apps.ruleset.kinds.shapes import shape_of

Spec = TypeVar("Spec", bound=Model)


@dataclass(frozen=True)
class BoundSection:
    title: StrOrPromise
    fields: list[forms.BoundField]
    row_sets: list[RowSet]
    is_open: bool
    folds: Sequence["BoundSection"] = ()

    @classmethod
    def of(cls, title: StrOrPromise, controls: Sequence[Control], *, is_open: bool) -> Self:
        return cls(
            title,
            fields=[each.field for each in controls if isinstance(each, Place)],
            row_sets=[each for each in controls if isinstance(each, RowSet)],
            is_open=is_open,
            folds=[
                cls.of(each.title, each.controls, is_open=each.needs_attention)
                for each in controls
                if isinstance(each, Fold)
            ],
        )


class SpecForm(forms.Form, Generic[Spec]):
    """Edits a value of one of the engine's models. `{{ form }}` draws it, with spec-form.css.

    Once the form is valid, `value` is the result, and `spec` its JSON. That leaves out what is
    at its default, and keeps the keys that the campaign has no field for.
    """

    model: type[Spec]
    described_by: ClassVar[Keys]
    template_name = "rulebook/spec_form.html"

    def __init__(
        self,
        data: Mapping[str, object] | None = None,
        *,
        book: Book | Mapping[str, object],
        spec: Spec | Json,
        prefix: str | None = None,
    ) -> None:
        super().__init__(data, prefix=prefix)
        self.book = Book.model_validate(book)
        self.spec = spec.to_json() if isinstance(spec, Model) else spec
        self.original = self.value = self.parse(self.spec)
        self._defaults = self.parse({}).model_dump(mode="json")
        self._places = self._lay_out()
        self._controls = {
            name: self.described_by.by_name[name].add_fields(place)
            for name, place in self._places.items()
        }

    def parse(self, spec: Json) -> Spec:
        return self.model.model_validate(spec)

    def as_opened(self, stored: Spec) -> Spec:
        """What the fields show, where that is not what is stored."""
        return stored

    def as_stored(self, typed: Spec) -> Spec:
        return typed

    def faults(self, value: Spec) -> dict[str, str]:
        """A message for each key that doesn't go with the others."""
        return {}

    def sections(self) -> list[BoundSection]:
        sections = []
        for section in self.described_by.sections_in(self.book):
            controls = [
                each
                for key in section.keys
                for each in self._controls[key.name]
                if not key.is_superseded or each.needs_attention
            ]
            is_open = section.starts_open or any(each.needs_attention for each in controls)
            sections.append(BoundSection.of(section.title, controls, is_open=is_open))
        return sections

    def clean(self) -> None:
        if self.errors:
            return
        typed = {
            name: self.described_by.by_name[name].read(place)
            for name, place in self._places.items()
        }
        if self.errors:
            return
        try:
            values = self.as_stored(self.parse(given(self.spec | typed))).to_json()
            spec = {name: each for name, each in values.items() if each != self._defaults[name]}
            value = self.parse(spec)
        except pydantic.ValidationError:
            self.add_error(None, _("The rules can’t hold this much. Shorten the longest list."))
            return
        for name, message in self.faults(value).items():
            self.add_error(name if name in self.fields else None, message)
        if not self.errors:
            self.value, self.spec = value, spec

    def _lay_out(self) -> dict[str, Place]:
        used, shape = self.described_by.used_in(self.book), shape_of(self.model)
        opened = self.as_opened(self.original).to_json()
        named = [each for each in references(self.original) if each.path[0] in used]
        return {
            name: Place(
                form=self,
                book=self.book,
                named=named,
                name=name,
                shape=shape.of(name),
                stored=opened.get(name),
                usual=self._defaults[name] or None,
            )
            for name in self.described_by.by_name
            if name in used
        }


class AbilitySpecForm(SpecForm[Ability]):
    model = Ability
    described_by = ABILITY

    @property
    def changes(self) -> Json:
        """The keys in which the result differs from the original, as a ruling's `as` takes them."""
        before, after = (each.model_dump(mode="json") for each in (self.original, self.value))
        return {key: value for key, value in after.items() if value != before[key]}

    def faults(self, value: Ability) -> dict[str, str]:
        return ability_faults(value)

    def as_opened(self, stored: Ability) -> Ability:
        return as_formulas(stored)

    def as_stored(self, typed: Ability) -> Ability:
        return with_untouched_parts(typed, self.original)


class ConditionSpecForm(SpecForm[Condition]):
    model = Condition
    described_by = CONDITION


class ItemSpecForm(SpecForm[Item]):
    model = Item
    described_by = ITEM


class OptionsForm(SpecForm[Rules]):
    """Its `spec` has no system, which is chosen in the settings."""

    model = Rules
    described_by = OPTIONS

    def __init__(self, data: Mapping[str, object] | None = None, *, book: Book, spec: Json) -> None:
        super().__init__(data, book=book, spec=spec)
        for name, key in OPTIONS.by_name.items():
            if name in self.fields:
                default = _("Default: %(value)s.") % {"value": default_in_words(key, self.book)}
                self.fields[name].help_text = f"{key.help_text} {default}"

    def parse(self, spec: Json) -> Rules:
        return super().parse(spec | {"system": self.book.rules.system})

    @property
    def renamed_damage_types(self) -> dict[str, str]:
        place = self._places.get(DAMAGE_TYPES.name)
        return DAMAGE_TYPES.renamings(place) if place else {}
