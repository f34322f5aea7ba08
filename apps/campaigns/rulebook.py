"""The rule book as one JSON value, which each round copies as it opens."""

from typing import NotRequired, TypedDict

from apps.campaigns.models import Ability, Campaign
from apps.campaigns.models.rulebook import SpecEntry
from apps.common.types import Json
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
    items: NotRequired[dict[str, ConditionEntry]]
    creatures: NotRequired[dict[str, Json]]


def copy_rulebook(campaign: Campaign) -> RuleBook:
    stats = list(campaign.stats.order_by("pk"))
    book: RuleBook = {
        "rules": {**campaign.options, "system": campaign.system},
        "abilities": {each.key: _ability_entry(each) for each in campaign.abilities.all()},
        "conditions": {each.key: _entry(each) for each in campaign.conditions.all()},
        "stats": {each.key: each.name for each in stats},
        "retired_stats": [each.key for each in stats if each.is_retired],
    }
    if items := {each.key: _entry(each) for each in campaign.items.all()}:
        book["items"] = items
    if creatures := _creatures(campaign):
        book["creatures"] = creatures
    return book


def book_of(campaign: Campaign) -> Book:
    return Book.model_validate(copy_rulebook(campaign))


def _creatures(campaign: Campaign) -> dict[str, Json]:
    creatures = campaign.characters.filter(keeper__isnull=False, is_approved=True)
    rows = creatures.values_list("key", "name", "keeper__name", "is_retired")
    return {
        key: {"name": name, "description": keeper, "retired": is_retired}
        for key, name, keeper, is_retired in rows
    }


def _entry(entry: SpecEntry) -> ConditionEntry:
    return {
        "name": entry.name,
        "description": entry.description,
        "retired": entry.is_retired,
        "spec": entry.spec,
    }


def _ability_entry(ability: Ability) -> AbilityEntry:
    return {**_entry(ability), "aliases": ability.aliases, "common": ability.is_common}
