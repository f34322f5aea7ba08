"""Which clauses of part G a rule book has any use for."""

from collections.abc import Iterator

from apps.engine.document import Ability, Condition
from apps.ruleset.book import Book
from apps.ruleset.keys.ability import ABILITY


def formulas(book: Book) -> bool:
    amounts = [
        *(each.health_per_round for each in _conditions(book)),
        *(pool.recovery for pool in book.rules.pools.values()),
        *(amount for each in _abilities(book) for amount in each.own_amounts),
        *(each.defence.against for each in _abilities(book)),
    ]
    in_options = book.rules.derived or book.rules.initiative or checks(book)
    return bool(in_options) or any(isinstance(each, str) for each in amounts)


def derived_stats(book: Book) -> bool:
    factors = (entry.spec.factors for entry in book.items.values())
    multiplies = any(factors) or any(each.factors for each in _conditions(book))
    return multiplies or bool(book.rules.derived)


def pools(book: Book) -> bool:
    return bool(book.rules.pools)


def items(book: Book) -> bool:
    return any(not entry.retired for entry in book.items.values())


def checks(book: Book) -> bool:
    has_own = any(each.check for each in _abilities(book))
    return has_own or bool(book.rules.check.model_dump(exclude_defaults=True))


def degrees(book: Book) -> bool:
    has_own = any(each.check and each.check.degrees for each in _abilities(book))
    return has_own or bool(book.rules.check.degrees)


def types_or_immunity(book: Book) -> bool:
    linked = (each.immune_to or each.leads_to or each.worsens_to for each in _conditions(book))
    return bool(book.rules.damage_types) or any(linked)


def defences(book: Book) -> bool:
    return any(each.is_defence for each in _abilities(book))


def creatures(book: Book) -> bool:
    """Not by its sheets, since a master's creature may be a secret."""
    return _has_a_key_of("G9", book)


def ground(book: Book) -> bool:
    return _has_a_key_of("G10", book) or book.system.has("movement") or book.rules.feet


def initiative(book: Book) -> bool:
    return bool(book.rules.initiative)


def _has_a_key_of(clause: str, book: Book) -> bool:
    names = [name for name, key in ABILITY.by_name.items() if key.clause == clause]
    return any(getattr(ability, name) for ability in _abilities(book) for name in names)


def _abilities(book: Book) -> Iterator[Ability]:
    return (entry.spec for entry in book.abilities.values() if not entry.retired)


def _conditions(book: Book) -> Iterator[Condition]:
    """Retired ones too, since the abilities that bring them still do."""
    return (entry.spec for entry in book.conditions.values())
