"""How a form for one of the engine's models is divided, and what its template is given."""

from dataclasses import dataclass, field

from django import forms


@dataclass(frozen=True)
class Table:
    """A list with a row of fields for each item. A row counts if its first field is chosen."""

    legend: str
    columns: dict[str, forms.Field]
    help_text: str = ""


@dataclass(frozen=True)
class Section:
    """One with a title is folded away until it holds something, unless it `starts_open`."""

    title: str
    fields: dict[str, forms.Field]
    tables: dict[str, Table] = field(default_factory=dict)
    starts_open: bool = False


@dataclass(frozen=True)
class BoundTable:
    legend: str
    help_text: str
    rows: list[list[forms.BoundField]]


@dataclass(frozen=True)
class BoundSection:
    title: str
    fields: list[forms.BoundField]
    tables: list[BoundTable]
    is_open: bool
