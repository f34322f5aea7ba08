"""The values that records are made of."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    Strict,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from apps import markup
from apps.common.keys import KEY_LENGTH
from apps.common.types import Json
from apps.engine import document, outcome
from apps.engine.document.values import Model
from apps.engine.limits import MAX_ID_LENGTH, MAX_NUMBER, MAX_SECONDS

_SLUG = r"^[-a-zA-Z0-9_]+$"


class Record(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    def to_json(self) -> Json:
        """The keys that were given, and no others, as with the engine's models."""
        return self.model_dump(mode="json", exclude_unset=True)


def as_stored(value: object) -> Any:
    """A record's value as its column takes it."""
    match value:
        case Record() | Model():
            return value.to_json()
        case BaseModel():
            return value.model_dump(mode="json", exclude_unset=True)
        case list():
            return [as_stored(each) for each in value]
        case dict():
            return {key: as_stored(each) for key, each in value.items()}
    return value


def at_most(length: int) -> Any:
    return Field(max_length=length)


def one_of(choices: Collection[str]) -> AfterValidator:
    def check(value: str) -> str:
        if value not in choices:
            raise ValueError("unknown choice")
        return value

    return AfterValidator(check)


def _is_visible(name: str) -> str:
    if not name.strip():
        raise ValueError("blank name")
    return name


def _is_web_address(address: str) -> str:
    try:
        if address:
            URLValidator(schemes=["http", "https"])(address)
    except ValidationError as error:
        raise ValueError("not a web address") from error
    return address


def _has_health(state: document.Fighter) -> document.Fighter:
    if state.health is None:
        raise ValueError("no health")
    return state


def _are_stats(stats: dict[str, float]) -> dict[str, float]:
    document.Fighter(stats=stats)
    return stats


def _are_options(options: Json) -> Json:
    document.Rules.model_validate({**options, "system": "turns"})
    return options


def _can_be_drawn(stored: object, read: ValidatorFunctionWrapHandler) -> outcome.Outcome:
    try:
        played: outcome.Outcome = read(stored)
    except (KeyError, TypeError) as error:
        raise ValueError("unknown event") from error
    if not 0 <= (played.length or 0) <= MAX_SECONDS:
        raise ValueError("impossible length")
    return played


Key = Annotated[str, Field(pattern=_SLUG, max_length=KEY_LENGTH)]
EntryKey = Annotated[str, Field(pattern=_SLUG, max_length=32)]
Digest = Annotated[str, Field(pattern=_SLUG, max_length=64)]
Id = Annotated[str, at_most(MAX_ID_LENGTH)]
Name = Annotated[str, AfterValidator(_is_visible)]
Reason = Annotated[str, at_most(300)]
# Taking [hide] out can leave a text a little longer than it was typed.
Prose = Annotated[str, at_most(2 * markup.MAX_LENGTH)]
# What was typed as a note, and what stood in [hide].
Note = Annotated[str, at_most(3 * markup.MAX_LENGTH)]
Aliases = Annotated[list[Annotated[str, at_most(2000)]], at_most(1000)]
WebAddress = Annotated[str, at_most(500), AfterValidator(_is_web_address)]

# Well inside what the databases hold, so that counting on from these can't overflow.
Count = Annotated[int, Field(ge=0, le=10**9)]
Ordinal = Annotated[Count, Field(ge=1)]
Moment = Annotated[
    AwareDatetime,
    Strict(False),
    Field(ge=datetime(1970, 1, 1, tzinfo=UTC), le=datetime(9000, 1, 1, tzinfo=UTC)),
]
Span = Annotated[
    timedelta, Strict(False), Field(ge=timedelta(days=-40_000), le=timedelta(days=40_000))
]

State = Annotated[document.Fighter, AfterValidator(_has_health)]
Stats = Annotated[dict[str, int | float], AfterValidator(_are_stats)]
ItemCounts = dict[EntryKey, Annotated[int, Field(ge=1, le=MAX_NUMBER)]]
# The engine's `Rules`, but for the system, which has a column of its own.
Options = Annotated[Json, AfterValidator(_are_options)]
Outcome = Annotated[outcome.Outcome, WrapValidator(_can_be_drawn)]
