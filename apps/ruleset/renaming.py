"""Changing how a value names entries: to a table's names, or to another rule book's keys."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from apps.common.types import Json
from apps.engine import formulas
from apps.engine.document.values import Kind, Model
from apps.engine.references import Path, references
from apps.ruleset.book import Book

Renaming = Mapping[Kind, Mapping[str, str]]


def names_by_key(book: Book) -> Renaming:
    return {
        "condition": {key: entry.name for key, entry in book.conditions.items()},
        "ability": {key: entry.name for key, entry in book.abilities.items()},
        "item": {key: entry.name for key, entry in book.items.items()},
        "creature": {key: entry.name for key, entry in book.creatures.items()},
    }


def keys_by_name(book: Book) -> Renaming:
    return {
        kind: {name: key for key, name in names.items()}
        for kind, names in names_by_key(book).items()
    }


def renamed(value: Model, renaming: Renaming) -> Json:
    """As JSON. What `renaming` lacks, such as a built-in stat, stays as it is."""
    named: dict[Path, dict[str, str]] = defaultdict(dict)
    for each in references(value):
        # A pool is a stat.
        key_map = renaming.get("stat" if each.kind == "pool" else each.kind, {})
        named[each.path][each.key] = key_map.get(each.key, each.key)

    def rewritten(node: Any, path: Path) -> Any:
        match node:
            case str() if new_keys := named.get(path):
                return new_keys.get(node) or formulas.rekeyed(node, new_keys)
            case list():
                return [rewritten(inner, (*path, index)) for index, inner in enumerate(node)]
            case dict():
                return dict(entry(key, inner, (*path, key)) for key, inner in node.items())
        return node

    def entry(key: str, inner: Any, path: Path) -> tuple[str, Any]:
        # A path ends at the id: a text, as in `stat`, or else the key itself, as in `modifiers`.
        is_id = key in named.get(path, {}) and _is_in_a_map(value, path)
        return named[path][key] if is_id else key, rewritten(inner, path)

    return dict(rewritten(value.to_json(), ()))


def _is_in_a_map(value: Model, path: Path) -> bool:
    """Otherwise the path ends at a model's field, which may be called just as a stat is."""
    holder: Any = value
    for step in path[:-1]:
        holder = getattr(holder, str(step)) if isinstance(holder, Model) else holder[step]
    return isinstance(holder, dict)
