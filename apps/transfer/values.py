"""The values that records are made of."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, Strict

from apps import markup
from apps.common.keys import KEY_LENGTH
from apps.common.types import Json
from apps.engine import document
from apps.engine.events import read_events
from apps.engine.limits import MAX_ID_LENGTH

_SLUG = r"^[-a-zA-Z0-9_]+$"


class Record(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


def at_most(length: int) -> Any:
    return Field(max_length=length)


def one_of(choices: Collection[str]) -> AfterValidator:
    def check(value: str) -> str:
        if value not in choices:
            raise ValueError("unknown choice")
        return value

    return AfterValidator(check)


def shaped_as(model: type[BaseModel]) -> AfterValidator:
    """JSON that the model accepts. It is kept as it came, since presence has meanings there."""

    def check(value: Json) -> Json:
        model.model_validate(value)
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


def _has_health(state: Json) -> Json:
    if state.get("health") is None:
        raise ValueError("no health")
    return state


def _are_stats(stats: Json) -> Json:
    document.Fighter(stats=stats)
    return stats


def _are_options(options: Json) -> Json:
    document.Rules.model_validate({**options, "system": "turns"})
    return options


def _are_events(events: list[Json]) -> list[Json]:
    try:
        read_events(events)
    except (KeyError, TypeError) as error:
        raise ValueError("unknown event") from error
    return events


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

Declaration = Annotated[Json, shaped_as(document.Declaration)]
State = Annotated[Json, shaped_as(document.Fighter), AfterValidator(_has_health)]
Stats = Annotated[Json, AfterValidator(_are_stats)]
AbilitySpec = Annotated[Json, shaped_as(document.Ability)]
ConditionSpec = Annotated[Json, shaped_as(document.Condition)]
Rules = Annotated[Json, shaped_as(document.Rules)]
Options = Annotated[Json, AfterValidator(_are_options)]
Events = Annotated[list[Json], AfterValidator(_are_events)]
