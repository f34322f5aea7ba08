"""Pointing a value from another campaign's rule book at this campaign's entries."""

from collections.abc import Mapping
from typing import Any

from apps.common.types import Json
from apps.engine.document.values import Kind, Model
from apps.engine.references import Path, references

# From the file's keys to the campaign's.
KeyMap = Mapping[str, str]


def rekeyed(value: Model, key_maps: Mapping[Kind, KeyMap]) -> Json:
    """As JSON. A key that no map has, such as a built-in stat's, stays as it is."""
    new_keys = {
        each.path: key_maps.get(each.kind, {}).get(each.key, each.key) for each in references(value)
    }

    def rewritten(node: Any, path: Path) -> Any:
        match node:
            case str():
                return new_keys.get(path, node)
            case list():
                return [rewritten(inner, (*path, index)) for index, inner in enumerate(node)]
            case dict():
                return dict(entry(key, inner, (*path, key)) for key, inner in node.items())
        return node

    def entry(key: str, inner: Any, path: Path) -> tuple[str, Any]:
        # A path ends at the id: a text, as in `stat`, or else the key itself, as in `modifiers`.
        return key if isinstance(inner, str) else new_keys.get(path, key), rewritten(inner, path)

    return dict(rewritten(value.to_json(), ()))
