"""Merging a shared rule book into a campaign's own. It adds and updates, and never removes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from apps import markup
from apps.campaigns.models import Ability, Campaign, Condition, Item, Stat
from apps.campaigns.models.rulebook import Entry
from apps.campaigns.services import lock_campaign
from apps.common.errors import RefusedError
from apps.common.fields import HIDES_NOTHING
from apps.common.keys import new_key
from apps.common.text import fold
from apps.common.types import Json
from apps.engine import limits
from apps.engine.document import Rules
from apps.engine.document.values import Kind
from apps.engine.references import named
from apps.rulebook.services.entries import check_room
from apps.rulebook.services.stats import check_stats_fit
from apps.ruleset.renaming import renamed
from apps.ruleset.stats import BUILT_IN_STAT_NAMES
from apps.transfer.checking import distinct
from apps.transfer.files import RULEBOOK_FILE
from apps.transfer.records import (
    AbilityRecord,
    ConditionRecord,
    ItemRecord,
    RuleBookRecord,
    StatRecord,
)
from apps.transfer.references import check_rulebook

# From the file's keys to the campaign's.
KeyMap = Mapping[str, str]
# The options that define what entries name. Like entries, they are added and never removed.
DEFINING_OPTIONS: Mapping[Kind, str] = {"damage_type": "damage_types", "pool": "pools"}


@dataclass
class Changes:
    """What happens to one kind of entry. The rows are changed, but not saved."""

    added: list[Entry] = field(default_factory=list)
    updated: list[Entry] = field(default_factory=list)
    unchanged: int = 0
    replaced: dict[str, Entry] = field(default_factory=dict)
    """The updated entries as they are stored, by key."""


@dataclass(frozen=True)
class Merge:
    stats: Changes
    conditions: Changes
    abilities: Changes
    items: Changes
    options: Rules
    """The file's, with the campaign's system, damage types and pools."""
    own_options: Rules
    """The campaign's, with the file's damage types and pools that its entries need."""


def read_rulebook(content: bytes) -> RuleBookRecord:
    book = RULEBOOK_FILE.read(content).rulebook
    check_rulebook("rulebook", book)
    for name in ("stats", "conditions", "abilities", "items"):
        distinct(f"rulebook.{name}", (fold(entry.name) for entry in getattr(book, name)))
    for entries in (book.conditions, book.abilities, book.items):
        for entry in entries:
            # Files from 0.1.0 may have [note] or [private] there as public text, and must open.
            if markup.has_hidden(entry.description) and "[hide" in entry.description.lower():
                raise RefusedError(f"{entry.name}: {HIDES_NOTHING}")
    return book


def plan_merge(campaign: Campaign, book: RuleBookRecord) -> Merge:
    stats = list(campaign.stats.all())
    conditions, abilities = list(campaign.conditions.all()), list(campaign.abilities.all())
    stat_keys = _match(book.stats, stats, fixed=BUILT_IN_STAT_NAMES)
    condition_keys = _match(book.conditions, conditions)
    ability_keys = _match(book.abilities, abilities)
    items = list(campaign.items.all())
    item_keys = _match(book.items, items)
    check_room(Item, len({*item_keys.values(), *(each.key for each in items)}))
    check_room(Condition, len({*condition_keys.values(), *(each.key for each in conditions)}))
    check_room(Ability, len({*ability_keys.values(), *(each.key for each in abilities)}))
    key_maps: dict[Kind, KeyMap] = {
        "stat": stat_keys,
        "condition": condition_keys,
        "ability": ability_keys,
        "item": item_keys,
    }

    def changes(
        model: type[Any], records: Sequence[StatRecord], own: Sequence[Entry], keys: KeyMap
    ) -> Changes:
        contents = [_content(each, keys[each.key], key_maps) for each in records]
        return _changes([model(campaign=campaign, **each) for each in contents], contents, own)

    stat_changes = changes(Stat, book.stats, stats, stat_keys)
    check_stats_fit(stat_changes.added + stat_changes.updated, stats)
    offered = Rules.model_validate(renamed(book.rules, key_maps) | {"system": campaign.system})
    _check_damage_types_fit(offered, campaign.rules)
    return Merge(
        stats=stat_changes,
        conditions=changes(Condition, book.conditions, conditions, condition_keys),
        abilities=changes(Ability, book.abilities, abilities, ability_keys),
        items=changes(Item, book.items, items, item_keys),
        options=_with_definitions_kept(offered, campaign.rules),
        own_options=_with_needed(campaign.rules, offered, book, stat_keys),
    )


@transaction.atomic
def merge_rulebook(campaign: Campaign, book: RuleBookRecord, *, with_options: bool) -> None:
    campaign = lock_campaign(campaign.pk)
    merge = plan_merge(campaign, book)
    for changes in (merge.stats, merge.conditions, merge.abilities, merge.items):
        for entry in changes.added + changes.updated:
            entry.save()
    campaign.rules = merge.options if with_options else merge.own_options
    campaign.save(update_fields=["options"])


def _check_damage_types_fit(offered: Rules, own: Rules) -> None:
    if len(own.damage_types | offered.damage_types) > limits.MAX_STATS:
        message = _(
            "With this rule book the campaign would have more than %(most)d types of damage."
        )
        raise RefusedError(message % {"most": limits.MAX_STATS})


def _with_definitions_kept(offered: Rules, own: Rules) -> Rules:
    """The campaign's own entries may use its damage types and pools."""
    kept = {
        option: getattr(own, option) | getattr(offered, option)
        for option in DEFINING_OPTIONS.values()
        if getattr(own, option)
    }
    return Rules.model_validate(offered.to_json() | kept)


def _with_needed(own: Rules, offered: Rules, book: RuleBookRecord, stat_keys: KeyMap) -> Rules:
    specs = [each.spec for entries in (book.abilities, book.conditions) for each in entries]
    grown = {}
    for kind, option in DEFINING_OPTIONS.items():
        new_keys = stat_keys if kind == "pool" else {}
        used = {new_keys.get(key, key) for key in named(kind, *specs)}
        defined = getattr(own, option)
        if lacking := sorted(used - defined.keys()):
            grown[option] = defined | {key: getattr(offered, option)[key] for key in lacking}
    return Rules.model_validate(own.to_json() | grown)


def _match(
    records: Sequence[StatRecord], own: Sequence[Entry], *, fixed: Collection[str] = ()
) -> dict[str, str]:
    """An entry is the campaign's of the same name, or else new.

    A key proves nothing: every campaign starts with the same ones, and makes of them what it likes.
    """
    by_name = {fold(entry.name): entry.key for entry in own if entry.key not in fixed}
    taken = {entry.key for entry in own}

    def key_for(record: StatRecord) -> str:
        if record.key in fixed:
            return record.key
        return by_name.get(fold(record.name)) or (new_key() if record.key in taken else record.key)

    return {record.key: key_for(record) for record in records}


def _content(record: StatRecord, key: str, key_maps: Mapping[Kind, KeyMap]) -> Json:
    """The entry's columns, as they would be in this campaign."""
    content = record.to_json() | {"key": key}
    if isinstance(record, AbilityRecord | ConditionRecord | ItemRecord):
        content["spec"] = renamed(record.spec, key_maps)
    return content


def _changes(entries: list[Entry], contents: list[Json], own: Sequence[Entry]) -> Changes:
    by_key = {entry.key: entry for entry in own}
    changes = Changes()
    for entry, content in zip(entries, contents, strict=True):
        if (present := by_key.get(entry.key)) is None:
            changes.added.append(entry)
        elif entry.is_retired and not present.is_retired:
            # What another master has given up is no reason to touch what is in use here.
            continue
        elif all(getattr(present, name) == value for name, value in content.items()):
            changes.unchanged += 1
        else:
            entry.pk = present.pk
            changes.updated.append(entry)
            changes.replaced[entry.key] = present
    return changes
