"""Bounds and defaults, as the engine's models state them."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from apps.common.types import Json
from apps.engine.document.values import Model


@dataclass(frozen=True)
class Shape:
    """A value's part of a model's JSON schema."""

    schema: Json
    definitions: Json

    @property
    def names(self) -> list[str]:
        return list(self._given["properties"])

    def of(self, key: str) -> "Shape":
        return Shape(self._given["properties"][key], self.definitions)

    @property
    def item(self) -> "Shape":
        """Of a list's items, or a map's values."""
        given = self._given
        return Shape(given.get("items") or given["additionalProperties"], self.definitions)

    @property
    def first(self) -> "Shape":
        """Of a pair."""
        return Shape(self._given["prefixItems"][0], self.definitions)

    @property
    def default(self) -> Any:
        return self.schema.get("default")

    @property
    def bounds(self) -> tuple[float, float]:
        return self._given["minimum"], self._given["maximum"]

    @property
    def is_whole(self) -> bool:
        return bool(self._given["type"] == "integer")

    @property
    def _given(self) -> Json:
        """The value when it isn't null."""
        schema: Json = self.schema.get("anyOf", [self.schema])[0]
        if "$ref" in schema:
            schema = self.definitions[schema["$ref"].rpartition("/")[2]]
        return schema


@cache
def shape_of(model: type[Model]) -> Shape:
    schema = model.model_json_schema()
    return Shape(schema, schema.get("$defs", {}))


def default_of(model: type[Model], key: str) -> Any:
    return model.model_fields[key].get_default(call_default_factory=True)
