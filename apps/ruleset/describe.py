"""Abilities, conditions and options in the active language, from their keys, with no queries."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from apps.engine.document import Ability, Condition, Item, Rules
from apps.engine.document.values import Model
from apps.ruleset.amounts.house_rules import AMOUNTS
from apps.ruleset.book import Book
from apps.ruleset.keys import ability, condition
from apps.ruleset.keys.item import ITEM
from apps.ruleset.kinds import Key
from apps.ruleset.kinds.shapes import default_of


def ability_facts(spec: Ability, book: Book) -> list[str]:
    """What an ability does, how far it reaches and what it costs, in this campaign."""
    used = ability.ABILITY.used_in(book)
    return facts(spec, book, (key for key in ability.AS_DESCRIBED if key.name in used))


def condition_facts(spec: Condition, book: Book) -> list[str]:
    used = condition.CONDITION.used_in(book)
    return facts(spec, book, (key for key in condition.AS_DESCRIBED if key.name in used))


def item_facts(spec: Item, book: Book) -> list[str]:
    return facts(spec, book, ITEM.by_name.values())


def facts(spec: Model, book: Book, keys: Iterable[Key]) -> list[str]:
    return [fact for key in keys for fact in key.describe(spec, book)]


def rewrite_in_words(changes: Ability, book: Book) -> str:
    """The keys that the master rewrote for one step (C10)."""
    # A formula that takes over from scaling and dice clears them, which needs no words.
    has_formula = any(isinstance(getattr(changes, each), str) for each in AMOUNTS)
    rewritten = [
        (key, getattr(changes, key.name))
        for key in ability.AS_REWRITTEN
        if key.name in changes.model_fields_set
    ]
    return "; ".join(
        key.with_term(value, book)
        for key, value in rewritten
        if value or not (has_formula and key.is_superseded)
    )


def option_in_words(key: Key, rules: Rules, book: Book) -> str:
    return key.in_words(getattr(rules, key.name), book) or _("none")


def default_in_words(key: Key, book: Book) -> str:
    return key.in_words(default_of(Rules, key.name), book) or _("none")
