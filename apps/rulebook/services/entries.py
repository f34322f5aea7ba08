"""Adding, editing and retiring abilities, conditions and items."""

from typing import TypeVar

from django.db import transaction
from django.utils.translation import gettext as _

from apps.campaigns.models import Ability, Campaign, Condition, Item, Stat
from apps.campaigns.models.rulebook import SpecEntry
from apps.campaigns.rulebook import book_of
from apps.campaigns.services import lock_campaign
from apps.common.errors import RefusedError
from apps.common.text import fold
from apps.common.types import Json
from apps.common.versions import check_version
from apps.engine import document, limits
from apps.engine.document.values import Model
from apps.rulebook.services.versions import version_of
from apps.ruleset.consistency import counter_fault, options_fault

Entry = TypeVar("Entry", Ability, Condition, Item)


def content_of(entry: SpecEntry) -> Json:
    """All that the entry's form edits."""
    content = {"name": entry.name, "description": entry.description, "spec": entry.spec}
    if isinstance(entry, Ability):
        content |= {"aliases": entry.aliases, "is_common": entry.is_common}
    return content


def entry_version(entry: SpecEntry) -> int:
    # The system counts, since it decides which fields the form had.
    return version_of(content_of(entry), entry.campaign.system)


@transaction.atomic
def add_entry(model: type[Entry], campaign: Campaign, content: Json) -> Entry:
    """Sent twice, it finds its own first result under that name."""
    locked = lock_campaign(campaign.pk)
    entries = list(model.objects.filter(campaign=campaign))
    for entry in entries:
        if content_of(entry) == content and not entry.is_retired:
            return entry
    _check_name_is_free(content["name"], entries)
    check_room(model, len(entries) + 1)
    _check_options(content["name"], model.spec_model.model_validate(content["spec"]), locked)
    return model.objects.create(campaign=campaign, **content)


@transaction.atomic
def edit_entry(entry: Entry, content: Json, *, version: int) -> None:
    campaign = lock_campaign(entry.campaign_id)
    entries = type(entry).objects.filter(campaign=campaign)
    current = entries.get(pk=entry.pk)
    if content_of(current) == content:
        return
    check_version(entry_version(current), version)
    _check_name_is_free(content["name"], list(entries.exclude(pk=entry.pk)))
    spec = entry.spec_model.model_validate(content["spec"])
    if isinstance(spec, document.Ability):
        _check_counters(entry.key, spec, campaign)
    _check_options(content["name"], spec, campaign)
    entries.filter(pk=entry.pk).update(**content)


def set_retired(entry: SpecEntry | Stat, is_retired: bool) -> None:
    entry.is_retired = is_retired
    entry.save(update_fields=["is_retired"])


def check_room(model: type[Entry], count: int) -> None:
    room = {Ability: limits.MAX_ABILITIES, Condition: limits.MAX_CONDITIONS, Item: limits.MAX_ITEMS}
    most = room[model]
    if count > most:
        message = _("A rule book holds at most %(most)d of these, the retired ones included.")
        raise RefusedError(message % {"most": most})


def _check_counters(key: str, ability: document.Ability, campaign: Campaign) -> None:
    if fault := counter_fault(key, ability, book_of(campaign)):
        raise RefusedError(fault)


def _check_options(name: str, spec: Model, campaign: Campaign) -> None:
    """They may have changed since the entry's form was checked."""
    if fault := options_fault(name, spec, book_of(campaign)):
        raise RefusedError(fault)


def _check_name_is_free(name: str, others: list[Entry]) -> None:
    for other in others:
        if fold(other.name) == fold(name):
            raise name_taken(other.name, is_retired=other.is_retired)


def name_taken(name: str, *, is_retired: bool) -> RefusedError:
    message = (
        _("A retired entry is already called “%(name)s”. Restore it, or choose another name.")
        if is_retired
        else _("The rule book already has “%(name)s”. Choose another name.")
    )
    return RefusedError(message % {"name": name})
