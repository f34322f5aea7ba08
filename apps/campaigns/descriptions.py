"""`apps.ruleset.describe` for callers that have JSON, as release 0.1.0 offered it."""

from collections.abc import Mapping

from apps.common.types import Json
from apps.engine.document import Ability, Condition
from apps.ruleset.book import Book
from apps.ruleset.describe import ability_facts, condition_facts
from apps.ruleset.keys.condition import MODIFIERS
from apps.ruleset.keys.slots import SLOT_NAMES

__all__ = ["SLOT_NAMES", "describe_ability", "describe_condition", "describe_modifier"]

AnyBook = Book | Mapping[str, object]


def describe_ability(spec: Ability | Json, book: AnyBook) -> list[str]:
    return ability_facts(Ability.model_validate(spec), Book.model_validate(book))


def describe_condition(spec: Condition | Json, book: AnyBook) -> list[str]:
    return condition_facts(Condition.model_validate(spec), Book.model_validate(book))


def describe_modifier(stat: str, amount: float, book: AnyBook) -> str:
    return MODIFIERS.in_words({stat: amount}, Book.model_validate(book))
