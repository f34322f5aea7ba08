"""Adding and renaming stats."""

from collections.abc import Collection, Iterable, Mapping

from django.db import transaction
from django.utils.translation import gettext as _

from apps.campaigns.models import Campaign, Stat
from apps.campaigns.models.rulebook import Entry
from apps.campaigns.services import lock_campaign
from apps.common.errors import RefusedError
from apps.common.text import fold
from apps.common.versions import check_version
from apps.engine import limits
from apps.rulebook.services.entries import name_taken
from apps.rulebook.services.versions import version_of
from apps.ruleset.stats import BUILT_IN_STAT_NAMES, stat_names


def stat_version(stat: Stat) -> int:
    return version_of(stat.name)


@transaction.atomic
def add_stat(campaign: Campaign, name: str, *, key: str, is_pool: bool = False) -> Stat:
    """One key makes one stat."""
    campaign = lock_campaign(campaign.pk)
    stats = {each.key: each for each in campaign.stats.all()}
    if key in stats:
        return stats[key]
    check_stats_fit([Stat(key=key, name=name)], stats.values())
    if is_pool:
        campaign.options["pools"] = campaign.options.get("pools", {}) | {key: {}}
        campaign.save(update_fields=["options"])
    return campaign.stats.create(key=key, name=name)


@transaction.atomic
def rename_stat(campaign: Campaign, key: str, name: str, *, version: int) -> None:
    """With no name, a built-in stat gets its usual one back."""
    stats = {each.key: each for each in lock_campaign(campaign.pk).stats.all()}
    stat = stats.get(key) or Stat(campaign=campaign, key=key)
    if stat.name == name:
        return
    check_version(stat_version(stat), version)
    _check_name_is_free(name or str(BUILT_IN_STAT_NAMES[key]), key, stats)
    if name:
        stat.name = name
        stat.save()
    else:
        stat.delete()


def check_stats_fit(incoming: Collection[Entry], own: Iterable[Entry]) -> None:
    """Whether a campaign can take these new or changed stats beside its own."""
    stats = {each.key: each for each in (*own, *incoming)}
    for each in incoming:
        _check_name_is_free(each.name, each.key, stats)
    if len(stats.keys() | BUILT_IN_STAT_NAMES.keys()) > limits.MAX_STATS:
        message = _("A campaign has at most %(most)d stats, the built-in ones included.")
        raise RefusedError(message % {"most": limits.MAX_STATS})


def _check_name_is_free(name: str, key: str, stats: Mapping[str, Entry]) -> None:
    names = stat_names({each.key: each.name for each in stats.values()})
    for other, other_name in names.items():
        if other != key and fold(other_name) == fold(name):
            raise name_taken(other_name, is_retired=other in stats and stats[other].is_retired)
