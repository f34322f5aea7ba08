"""The shapes of the JSON columns that the engine has no model for, or no bounds."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field, FiniteFloat, JsonValue, TypeAdapter

from apps.engine import document
from apps.reports.account.lines import Reveals
from apps.resolution.models import Scope
from apps.ruleset.book import Book
from apps.scenes.models import AdjustmentKind, Departure
from apps.transfer import values
from apps.transfer.values import EntryKey, Id, Key, Note, Record, at_most, one_of

EntryName = Annotated[values.Name, at_most(80)]
Description = Annotated[str, at_most(2000)]

_NAMES = TypeAdapter(dict[EntryKey, EntryName])


def _is_well_named(book: Book) -> Book:
    """Its keys go into addresses and the names of fields."""
    for entries in (book.abilities, book.conditions, book.items):
        _NAMES.validate_python({key: entry.name for key, entry in entries.items()})
    _NAMES.validate_python(book.stats)
    return book


WellNamedBook = Annotated[Book, AfterValidator(_is_well_named)]


class Sheet(Record):
    stats: values.Stats
    abilities: list[EntryKey]
    items: values.ItemCounts = {}
    in_hand: list[EntryKey] = []


class Why(Record):
    text: str
    rule: Annotated[str, at_most(16)]
    reveals: Reveals


class Gist(Record):
    doer: Key | Literal[""]
    action: str
    target: Key
    verdict: str
    notes: list[str]
    health: FiniteFloat
    effects: list[str]
    on_doer: list[str]


class Line(Record):
    key: str
    kind: Annotated[str, Field(pattern=r"^\w*$")]
    outcome: Annotated[str, Field(pattern=r"^\w*$")]
    fighters: list[Key]
    text: str
    brief: str
    why: list[Why]
    wording: str
    is_hidden: bool
    reveals: Reveals = ""
    gist: Gist | None = None


class Ruling(Record):
    scope: Annotated[str, one_of(Scope.values)]
    subject: Annotated[str, at_most(80)]
    key: Annotated[str, at_most(100)]
    value: JsonValue
    reason: values.Reason


class LineEdit(Record):
    wording: str
    hidden: bool
    facts: str


class Addition(Record):
    key: Annotated[Id, Field(pattern=r"^[-\w]+$")]
    to: list[Key]
    text: Note


class RosterChange(Record):
    """It may have marks besides, which only choose how the thread tells of it."""

    model_config = ConfigDict(extra="allow")


class Leaving(RosterChange):
    departure: Annotated[str, one_of(Departure.values)]


class HandOver(RosterChange):
    to: str


class Reordering(RosterChange):
    order: list[Key]


Adjusted = document.Fighter | document.StateChange | RosterChange
# What an adjustment's `changes` holds, by its kind.
ADJUSTED: Mapping[str, TypeAdapter[Adjusted]] = {
    AdjustmentKind.JOINED: TypeAdapter(values.State),
    AdjustmentKind.CHANGED: TypeAdapter(document.StateChange),
    AdjustmentKind.LEFT: TypeAdapter(Leaving),
    AdjustmentKind.HANDED_OVER: TypeAdapter(HandOver),
    AdjustmentKind.REORDERED: TypeAdapter(Reordering),
}
