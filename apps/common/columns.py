"""Typed values in JSON columns."""

from typing import Any, Generic, TypeVar

from django.db import models
from django.utils.functional import cached_property
from pydantic import TypeAdapter

Value = TypeVar("Value")


class Typed(property, Generic[Value]):
    """A JSON column as a typed value, such as `states = Typed("opening", dict[str, Fighter])`.

    The column keeps its name and its JSON, which a release offers, and `update_fields` still
    names it. It is a `property` so that a model's constructor takes it.
    """

    def __init__(self, column: str, kind: type[Value] | Any) -> None:
        self._column = column
        self._kind = kind
        self._kept = f"_typed_{column}"

    @cached_property
    def _adapter(self) -> TypeAdapter[Value]:
        return TypeAdapter(self._kind)

    def __get__(self, row: models.Model | None, owner: type | None = None) -> Value:  # type: ignore[override]
        if row is None:
            return self  # type: ignore[return-value]
        stored = getattr(row, self._column)
        kept: tuple[object, Value] | None = row.__dict__.get(self._kept)
        if kept is None or kept[0] is not stored:
            kept = row.__dict__[self._kept] = stored, self._adapter.validate_python(stored)
        return kept[1]

    def __set__(self, row: models.Model, value: Value) -> None:
        # Only the keys that were given, since a key's presence can have a meaning.
        stored = self._adapter.dump_python(value, mode="json", exclude_unset=True)
        setattr(row, self._column, stored)
        row.__dict__[self._kept] = stored, value
