"""The base of the forms that edit an ability, a condition or the options."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import ClassVar

import pydantic
from django import forms
from django.utils.translation import gettext as _

from apps.campaigns.models import System
from apps.campaigns.rulebook import RuleBook
from apps.common.types import Json
from apps.engine import limits
from apps.engine.document.values import Model
from apps.rulebook.forms.fields import default_of
from apps.rulebook.forms.layout import BoundSection, BoundTable, Section, Table

# static/css/spec-form.css shows them one at a time.
SPARE_ROWS = 4


class SpecForm(forms.Form):
    """Edits `spec`, a value of one of the engine's models. `{{ form }}` draws all of it.

    Once the form is valid, `spec` is the result, which the model has accepted. It leaves out
    what is at its default, and keeps the keys that the book's system has no field for.
    """

    model: ClassVar[type[Model]]
    template_name = "rulebook/spec_form.html"

    def __init__(
        self,
        data: Mapping[str, object] | None = None,
        *,
        book: RuleBook,
        spec: Json,
        prefix: str | None = None,
    ) -> None:
        super().__init__(data, prefix=prefix)
        self.book = book
        self.original = self.spec = spec
        self.is_timeline = book["rules"]["system"] == System.TIMELINE
        self._sections = list(self.layout())
        self._values = self.flatten(spec)
        self._rows: dict[str, list[dict[str, str]]] = {}
        for section in self._sections:
            for key, field in section.fields.items():
                self.fields[key] = field
                self.initial[key] = self._values.get(key, self._default(key) or None)
            for key, table in section.tables.items():
                self._add_rows(key, table)

    def layout(self) -> Iterator[Section]:
        raise NotImplementedError

    def flatten(self, spec: Json) -> Json:
        """The spec as a value for each field, and a list of rows for each table."""
        return spec

    def assemble(self, values: Json) -> Json:
        """The reverse of `flatten`, with errors added for values that don't go together."""
        return values

    def sections(self) -> list[BoundSection]:
        return [self._bind(section) for section in self._sections]

    def clean(self) -> None:
        if self.errors:
            return
        typed = {key: self.cleaned_data[key] for each in self._sections for key in each.fields}
        tables = {key: self._filled_rows(key) for key in self._rows}
        values = {key: value for key, value in (self._values | typed).items() if _is_given(value)}
        assembled = self.assemble(values | tables)
        spec = {key: value for key, value in assembled.items() if value != self._default(key)}
        try:
            self.validate(spec)
        except pydantic.ValidationError:
            self.add_error(None, _("The rules can’t hold this much. Shorten the longest list."))
        if not self.errors:
            self.spec = spec

    def validate(self, spec: Json) -> None:
        self.model.model_validate(spec)

    def modifiers_from(self, rows: list[Json]) -> dict[str, float]:
        """Rows of `stat` and `amount` as a map. A stat that is named twice gets the sum."""
        amounts: dict[str, float] = {}
        for row in rows:
            amounts[row["stat"]] = amounts.get(row["stat"], 0) + row["amount"]
        return amounts

    def _default(self, key: str) -> object:
        return default_of(self.model, key) if key in self.model.model_fields else None

    def _add_rows(self, key: str, table: Table) -> None:
        items = self._values.get(key, [])
        first_column = next(iter(table.columns))
        self._rows[key] = []
        for index in range(max(len(items), limits.MAX_LIST)):
            names = {column: f"{key}_{index}_{column}" for column in table.columns}
            was_sent = self.add_prefix(names[first_column]) in self.data
            if index >= len(items) + SPARE_ROWS and not was_sent:
                break
            self._rows[key].append(names)
            for column, name in names.items():
                self.fields[name] = deepcopy(table.columns[column])
                self.initial[name] = items[index].get(column) if index < len(items) else None

    def _filled_rows(self, key: str) -> list[Json]:
        filled = []
        for names in self._rows[key]:
            row = {column: self.cleaned_data[name] for column, name in names.items()}
            if not next(iter(row.values())):
                continue
            if "amount" in row and row["amount"] is None:
                self.add_error(names["amount"], _("Enter how much to add, such as 2 or −1."))
                continue
            filled.append({column: value for column, value in row.items() if _is_given(value)})
        return filled

    def _bind(self, section: Section) -> BoundSection:
        fields = [self[key] for key in section.fields]
        tables = [
            BoundTable(
                table.legend,
                table.help_text,
                [[self[name] for name in names.values()] for names in self._rows[key]],
            )
            for key, table in section.tables.items()
        ]
        rows = [row for table in tables for row in table.rows]
        is_open = (
            section.starts_open
            or any(field.errors or self._holds_something(field) for field in fields)
            or any(row[0].value() for row in rows)
            or any(field.errors for row in rows for field in row)
        )
        return BoundSection(section.title, fields, tables, is_open)

    def _holds_something(self, field: forms.BoundField) -> bool:
        default = self._default(field.name)
        value = self.cleaned_data.get(field.name) if self.is_bound else field.initial
        return bool(value) and value != default


def _is_given(value: object) -> bool:
    return value is not None and value != ""
