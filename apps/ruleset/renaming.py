"""A table names the rule book's entries, and a book has their keys."""

from collections.abc import Mapping
from typing import Any

from apps.common.types import Json
from apps.engine.document import Ability
from apps.engine.document.values import Kind
from apps.engine.references import references
from apps.ruleset.book import Book

Renaming = Mapping[Kind, Mapping[str, str]]


def names_by_key(book: Book) -> Renaming:
    return {
        "condition": {key: entry.name for key, entry in book.conditions.items()},
        "ability": {key: entry.name for key, entry in book.abilities.items()},
        "creature": {key: entry.name for key, entry in book.creatures.items()},
    }


def keys_by_name(book: Book) -> Renaming:
    return {
        kind: {name: key for key, name in names.items()}
        for kind, names in names_by_key(book).items()
    }


def renamed(ability: Ability, renaming: Renaming) -> Json:
    """The ability's JSON, for a file or a column. What `renaming` lacks stays as it is."""
    spec = ability.to_json()
    for each in references(ability):
        if each.key in renaming.get(each.kind, {}):
            *way, last = each.path
            holder: Any = spec
            for step in way:
                holder = holder[step]
            holder[last] = renaming[each.kind][each.key]
    return spec
