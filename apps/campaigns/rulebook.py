"""The rule book as one JSON value, which each round copies as it opens."""

from collections.abc import Collection
from typing import NotRequired, TypedDict

from apps.campaigns.models import Ability, Campaign, Condition
from apps.common.text import fold
from apps.common.types import Json
from apps.engine.document import Rules
from apps.ruleset.book import Book


class ConditionEntry(TypedDict):
    name: str
    description: str
    retired: bool
    spec: Json


class AbilityEntry(ConditionEntry):
    aliases: list[str]
    common: bool


class RuleBook(TypedDict):
    rules: Json
    abilities: dict[str, AbilityEntry]
    conditions: dict[str, ConditionEntry]
    # The campaign's own names; `apps.ruleset.stats.stat_names` adds the built-in ones.
    stats: dict[str, str]
    retired_stats: NotRequired[list[str]]


def copy_rulebook(campaign: Campaign) -> RuleBook:
    stats = list(campaign.stats.order_by("pk"))
    return {
        "rules": {**campaign.options, "system": campaign.system},
        "abilities": {each.key: _ability_entry(each) for each in campaign.abilities.all()},
        "conditions": {each.key: _condition_entry(each) for each in campaign.conditions.all()},
        "stats": {each.key: each.name for each in stats},
        "retired_stats": [each.key for each in stats if each.is_retired],
    }


def book_of(campaign: Campaign) -> Book:
    return Book.model_validate(copy_rulebook(campaign))


def usable_abilities(book: RuleBook, known: Collection[str]) -> dict[str, AbilityEntry]:
    """What a fighter may use, by name: the abilities on its sheet and those common to all."""
    usable = [
        (key, entry)
        for key, entry in book["abilities"].items()
        if not entry["retired"] and (entry["common"] or key in known)
    ]
    return dict(sorted(usable, key=lambda pair: fold(pair[1]["name"])))


def guide_length(book: RuleBook) -> float:
    """How many seconds a Timeline round lasts at least, unless the master says otherwise (T2)."""
    return float(book["rules"].get("min_length", Rules.model_fields["min_length"].default))


def is_attack(spec: Json) -> bool:
    return spec.get("kind") == "attack"


def reaches_others(spec: Json) -> bool:
    """Whether an ability that is no attack is worth aiming at anyone but its user."""
    if spec.get("range") is not None:
        return bool(spec["range"])
    heals = spec.get("heal") or any(each.get("to") == "heal" for each in spec.get("scaling", []))
    gives = any(each.get("to") != "self" for each in spec.get("applies", []))
    return bool(heals or gives or spec.get("removes") or spec.get("pushes"))


def is_chargeable(spec: Json) -> bool:
    """Whether turns spent on it count for anything (A8)."""
    return bool(spec.get("preparation") or spec.get("focus"))


def _condition_entry(entry: Ability | Condition) -> ConditionEntry:
    return {
        "name": entry.name,
        "description": entry.description,
        "retired": entry.is_retired,
        "spec": entry.spec,
    }


def _ability_entry(ability: Ability) -> AbilityEntry:
    return {**_condition_entry(ability), "aliases": ability.aliases, "common": ability.is_common}
