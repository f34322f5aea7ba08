"""The abilities, conditions and items as the rule book lists them."""

from dataclasses import dataclass, field

from apps.common.text import fold
from apps.ruleset.book import AbilityEntry, Book, Entry
from apps.ruleset.describe import ability_facts, condition_facts, item_facts


@dataclass(frozen=True)
class Listed:
    key: str
    entry: Entry
    facts: list[str]


@dataclass(frozen=True)
class Listing:
    attacks: list[Listed] = field(default_factory=list)
    others: list[Listed] = field(default_factory=list)
    retired: list[Listed] = field(default_factory=list)


def list_abilities(book: Book) -> Listing:
    entries = book.abilities.items()
    return _sort([Listed(key, each, ability_facts(each.spec, book)) for key, each in entries])


def list_conditions(book: Book) -> Listing:
    entries = book.conditions.items()
    return _sort([Listed(key, each, condition_facts(each.spec, book)) for key, each in entries])


def list_items(book: Book) -> Listing:
    entries = book.items.items()
    return _sort([Listed(key, each, item_facts(each.spec, book)) for key, each in entries])


def _sort(entries: list[Listed]) -> Listing:
    listing = Listing()
    for listed in sorted(entries, key=lambda each: fold(each.entry.name)):
        if listed.entry.retired:
            listing.retired.append(listed)
        elif isinstance(listed.entry, AbilityEntry) and listed.entry.spec.is_attack:
            listing.attacks.append(listed)
        else:
            listing.others.append(listed)
    return listing
