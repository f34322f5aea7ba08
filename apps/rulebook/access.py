"""How a master gets at an entry of the rule book."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from apps.campaigns.models import Ability, Condition, Item, Member, Stat
from apps.rulebook.spreadsheets import AbilitySpreadsheet, CharacterSpreadsheet, ItemSpreadsheet
from apps.ruleset.stats import BUILT_IN_STAT_NAMES


def get_ability(master: Member, key: str) -> Ability:
    return get_object_or_404(master.campaign.abilities, key=key)


def get_condition(master: Member, key: str) -> Condition:
    return get_object_or_404(master.campaign.conditions, key=key)


def get_item(master: Member, key: str) -> Item:
    return get_object_or_404(master.campaign.items, key=key)


def get_own_stat(master: Member, key: str) -> Stat:
    return get_object_or_404(master.campaign.stats.exclude(key__in=BUILT_IN_STAT_NAMES), key=key)


def get_stat(master: Member, key: str) -> Stat:
    """A built-in stat that was never renamed has no row, and comes as an unsaved one."""
    if key not in BUILT_IN_STAT_NAMES:
        return get_own_stat(master, key)
    return master.campaign.stats.filter(key=key).first() or Stat(campaign=master.campaign, key=key)


def get_spreadsheet(
    master: Member, kind: str
) -> AbilitySpreadsheet | CharacterSpreadsheet | ItemSpreadsheet:
    match kind:
        case "abilities":
            return AbilitySpreadsheet(master.campaign)
        case "characters":
            return CharacterSpreadsheet(master.campaign)
        case "items":
            return ItemSpreadsheet(master.campaign)
    raise Http404
