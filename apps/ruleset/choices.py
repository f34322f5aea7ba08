"""What a form offers from the rule book: what is current, and whatever is already `chosen`."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from apps.common.text import fold
from apps.engine.document.values import Kind
from apps.ruleset.book import Book

Choices = list[tuple[str, str]]


@dataclass(frozen=True)
class Source:
    """One of a book's lists, for the keys whose values name something in it."""

    kind: Kind
    choices: Callable[[Book, Collection[str]], Choices]
    name: Callable[[Book, str], str]


def conditions(book: Book, chosen: Collection[str]) -> Choices:
    offered = [
        (key, entry.name)
        for key, entry in book.conditions.items()
        if key in chosen or not entry.retired
    ]
    return sorted(offered, key=lambda pair: fold(pair[1]))


def condition_name(book: Book, key: str) -> str:
    entry = book.conditions.get(key)
    return entry.name if entry else _("an unknown condition")


def ability_name(book: Book, key: str) -> str:
    entry = book.abilities.get(key)
    return entry.name if entry else _("Unknown ability")


def attacks(book: Book, chosen: Collection[str]) -> Choices:
    offered = [
        (key, entry.name)
        for key, entry in book.abilities.items()
        if key in chosen or (entry.spec.is_attack and not entry.retired)
    ]
    return sorted(offered, key=lambda pair: fold(pair[1]))


def creatures(book: Book, chosen: Collection[str]) -> Choices:
    """With their keepers, since two may each have a wolf."""
    offered = [
        (key, f"{entry.name} ({entry.description})")
        for key, entry in book.creatures.items()
        if key in chosen or not entry.retired
    ]
    unknown = [(key, creature_name(book, key)) for key in chosen if key not in book.creatures]
    return sorted(offered, key=lambda pair: fold(pair[1])) + unknown


def creature_name(book: Book, key: str) -> str:
    entry = book.creatures.get(key)
    return entry.name if entry else _("an unknown creature")


def stats(book: Book, chosen: Collection[str]) -> Choices:
    names = book.current_stats() | {key: book.stat_name(key) for key in chosen}
    return [(key, str(capfirst(name))) for key, name in names.items()]


def damage_types(book: Book, chosen: Collection[str]) -> Choices:
    return [(name, name) for name in sorted({*book.rules.damage_types, *chosen}, key=fold)]


def abilities(book: Book, chosen: Collection[str]) -> Choices:
    offered = [
        (key, entry.name)
        for key, entry in book.abilities.items()
        if key in chosen or not (entry.retired or entry.common)
    ]
    return sorted(offered, key=lambda pair: fold(pair[1]))


def items(book: Book, chosen: Collection[str]) -> Choices:
    return [(key, entry.name) for key, entry in book.current_items(chosen).items()]


def pools(book: Book, chosen: Collection[str]) -> Choices:
    offered = [(key, str(capfirst(book.stat_name(key)))) for key in {*book.rules.pools, *chosen}]
    return sorted(offered, key=lambda pair: fold(pair[1]))


ABILITIES = Source("ability", abilities, ability_name)
ATTACKS = Source("ability", attacks, ability_name)
CONDITIONS = Source("condition", conditions, condition_name)
CREATURES = Source("creature", creatures, creature_name)
DAMAGE_TYPES = Source("damage_type", damage_types, lambda book, name: name)
ITEMS = Source("item", items, Book.item_name)
POOLS = Source("pool", pools, Book.stat_name)
STATS = Source("stat", stats, Book.stat_name)
