from collections.abc import Mapping
from typing import TypeVar

from django.db import transaction
from django.utils import translation

from apps.campaigns.models import Ability, Campaign, Condition, Item, Stat
from apps.campaigns.starter.entry import Library, Spec, Starter, translated
from apps.campaigns.starter.points import STARTING_POINTS
from apps.common.text import fold
from apps.engine import document
from apps.engine.document.values import Model
from apps.ruleset.renaming import renamed

Row = TypeVar("Row", Ability, Condition, Item, Stat)
PlainRow = TypeVar("PlainRow", Condition, Item)


@transaction.atomic
def install_starter_library(campaign: Campaign) -> dict[str, Ability]:
    """Add what the rule book lacks of its system's library, and give the abilities by handle.

    What the book already has, under the same key or the same name, is left as it is.
    """
    Campaign.objects.select_for_update().get(pk=campaign.pk)
    with translation.override(campaign.language):
        return _add_abilities(campaign, STARTING_POINTS[campaign.system].library)


@transaction.atomic
def install_library(campaign: Campaign, library: Library) -> None:
    """Fill the rule book of a campaign that is new."""
    with translation.override(campaign.language):
        stats = [Stat(key=handle, name=str(name)) for handle, name in library.stats.items()]
        _add_missing(Stat, campaign, stats)
        _add_missing(Item, campaign, _plain_rows(Item, library.items))
        _add_abilities(campaign, library)
        options = library.options()
    if isinstance(options, document.Rules):
        campaign.rules = options
    else:
        campaign.options = options
    campaign.save(update_fields=["options"])


def _add_abilities(campaign: Campaign, library: Library) -> dict[str, Ability]:
    """With the conditions that they bring."""
    conditions = _add_missing(Condition, campaign, _plain_rows(Condition, library.conditions))
    keys = {handle: condition.key for handle, condition in conditions.items()}
    abilities = [_ability(handle, each, keys) for handle, each in library.abilities.items()]
    return _add_missing(Ability, campaign, abilities)


def _add_missing(model: type[Row], campaign: Campaign, wanted: list[Row]) -> dict[str, Row]:
    by_key = {row.key: row for row in model.objects.filter(campaign=campaign)}
    by_name = {fold(row.name): row for row in by_key.values()}
    rows = {row.key: by_key.get(row.key) or by_name.get(fold(row.name)) or row for row in wanted}
    missing = [row for row in rows.values() if row.pk is None]
    for row in missing:
        row.campaign = campaign
    model.objects.bulk_create(missing)
    return rows


def _plain_rows(model: type[PlainRow], starters: Mapping[str, Starter[Spec]]) -> list[PlainRow]:
    return [
        model(
            key=handle,
            name=str(starter.name),
            description=str(starter.description),
            spec=_translated(starter.spec).to_json(),
        )
        for handle, starter in starters.items()
    ]


def _ability(
    handle: str, starter: Starter[document.Ability], condition_keys: Mapping[str, str]
) -> Ability:
    return Ability(
        key=handle,
        name=str(starter.name),
        description=str(starter.description),
        aliases=[alias.strip() for alias in str(starter.aliases).split(",") if alias.strip()],
        is_common=starter.common,
        spec=renamed(_translated(starter.spec), {"condition": condition_keys}),
    )


def _translated(spec: Model) -> Model:
    """With its tags, its type of damage and its degrees in the active language."""
    words: dict[str, object] = {}
    if isinstance(spec, document.Condition) and spec.forbids:
        words["forbids"] = tuple(map(translated, spec.forbids))
    if isinstance(spec, document.Ability):
        if spec.tags:
            words["tags"] = tuple(map(translated, spec.tags))
        if spec.damage_type:
            words["damage_type"] = translated(spec.damage_type)
        if spec.check and spec.check.degrees:
            degrees = tuple(
                each.model_copy(update={"name": translated(each.name)})
                for each in spec.check.degrees
            )
            words["check"] = spec.check.model_copy(update={"degrees": degrees})
    return spec.model_copy(update=words)
