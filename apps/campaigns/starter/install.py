from collections.abc import Mapping
from typing import TypeVar

from django.db import transaction
from django.utils import translation

from apps.campaigns.models import Ability, Campaign, Condition, System
from apps.campaigns.starter import conditions, shared, timeline, turns
from apps.campaigns.starter.entry import Starter
from apps.common.text import fold
from apps.common.types import Json
from apps.engine import document
from apps.ruleset.renaming import renamed

Row = TypeVar("Row", Ability, Condition)

ABILITIES: dict[str, dict[str, Starter]] = {
    System.TIMELINE: shared.ABILITIES | timeline.ABILITIES,
    System.TURNS: shared.ABILITIES | turns.ABILITIES,
    System.WORDS: {},
}
CONDITIONS: dict[str, dict[str, Starter]] = {
    System.TIMELINE: conditions.SHARED | conditions.TIMELINE,
    System.TURNS: conditions.SHARED | conditions.TURNS,
    System.WORDS: {},
}


@transaction.atomic
def install_starter_library(campaign: Campaign) -> dict[str, Ability]:
    """Add what the rule book lacks of its system's library, and give the abilities by handle.

    What the book already has, under the same key or the same name, is left as it is.
    """
    Campaign.objects.select_for_update().get(pk=campaign.pk)
    with translation.override(campaign.language):
        installed = _add_missing(
            Condition,
            campaign,
            [_condition(handle, each) for handle, each in CONDITIONS[campaign.system].items()],
        )
        keys = {handle: condition.key for handle, condition in installed.items()}
        return _add_missing(
            Ability,
            campaign,
            [_ability(handle, each, keys) for handle, each in ABILITIES[campaign.system].items()],
        )


def _add_missing(model: type[Row], campaign: Campaign, wanted: list[Row]) -> dict[str, Row]:
    by_key = {row.key: row for row in model.objects.filter(campaign=campaign)}
    by_name = {fold(row.name): row for row in by_key.values()}
    rows = {row.key: by_key.get(row.key) or by_name.get(fold(row.name)) or row for row in wanted}
    missing = [row for row in rows.values() if row.pk is None]
    for row in missing:
        row.campaign = campaign
    model.objects.bulk_create(missing)
    return rows


def _condition(handle: str, starter: Starter) -> Condition:
    return Condition(
        key=handle,
        name=str(starter.name),
        description=str(starter.description),
        spec=_with_tags_translated(starter.spec, "forbids"),
    )


def _ability(handle: str, starter: Starter, condition_keys: Mapping[str, str]) -> Ability:
    spec = document.Ability.model_validate(_with_tags_translated(starter.spec, "tags"))
    return Ability(
        key=handle,
        name=str(starter.name),
        description=str(starter.description),
        aliases=[alias.strip() for alias in str(starter.aliases).split(",") if alias.strip()],
        is_common=starter.common,
        spec=renamed(spec, {"condition": condition_keys}),
    )


def _with_tags_translated(spec: Json, key: str) -> Json:
    return spec | ({key: [str(tag) for tag in spec[key]]} if key in spec else {})
