from collections.abc import Mapping

from django.db import transaction

from apps.campaigns.models import Campaign
from apps.campaigns.rulebook import book_of
from apps.campaigns.services import lock_campaign
from apps.common.errors import RefusedError
from apps.common.types import Json
from apps.common.versions import check_version
from apps.rulebook.services.versions import version_of
from apps.ruleset.book import Book
from apps.ruleset.consistency import options_fault


def options_version(campaign: Campaign) -> int:
    return version_of(campaign.options, campaign.system)


@transaction.atomic
def change_options(
    campaign: Campaign,
    options: Json,
    *,
    version: int,
    renamed_damage_types: Mapping[str, str] | None = None,
) -> None:
    campaign = lock_campaign(campaign.pk)
    if campaign.options != options:
        check_version(options_version(campaign), version)
        campaign.options = options
        campaign.save(update_fields=["options"])
        _rename_damage_types(campaign, renamed_damage_types or {})
        _check_entries(book_of(campaign))


def _rename_damage_types(campaign: Campaign, new_names: Mapping[str, str]) -> None:
    for ability in campaign.abilities.all() if new_names else ():
        if name := new_names.get(ability.spec.get("damage_type")):
            ability.spec["damage_type"] = name
            ability.save(update_fields=["spec"])


def _check_entries(book: Book) -> None:
    """Retired ones count too, since a fighter may still have them."""
    for entries in (book.abilities, book.conditions):
        for entry in entries.values():
            if fault := options_fault(entry.name, entry.spec, book):
                raise RefusedError(fault)
