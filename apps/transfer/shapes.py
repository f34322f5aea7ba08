"""The shapes of the JSON columns that the engine has no model for."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, JsonValue

from apps.engine.limits import MAX_SECONDS
from apps.resolution.models import Scope
from apps.transfer import values
from apps.transfer.values import EntryKey, Id, Key, Note, Record, at_most, one_of

EntryName = Annotated[values.Name, at_most(80)]
Description = Annotated[str, at_most(2000)]


class Sheet(Record):
    stats: values.Stats
    abilities: list[EntryKey]


class _Described(Record):
    name: EntryName
    description: Description
    retired: bool


class BookCondition(_Described):
    spec: values.ConditionSpec


class BookAbility(_Described):
    spec: values.AbilitySpec
    aliases: values.Aliases
    common: bool


class Book(Record):
    rules: values.Rules
    abilities: dict[EntryKey, BookAbility]
    conditions: dict[EntryKey, BookCondition]
    stats: dict[EntryKey, EntryName]
    retired_stats: list[EntryKey] = []


class Outcome(Record):
    """The keys that pages read. The rest are the engine's, and only `verify` looks at them."""

    model_config = ConfigDict(extra="ignore")

    fighters: dict[Key, values.State]
    events: values.Events
    length: Annotated[float, Field(ge=0, le=MAX_SECONDS)] | None = None


class Why(Record):
    text: str
    rule: Annotated[str, at_most(16)]
    reveals: Literal["", "numbers", "stats", "health"]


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


class Ruling(Record):
    scope: Annotated[str, one_of(Scope.values)]
    subject: Annotated[str, at_most(64)]
    key: Annotated[str, at_most(32)]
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
