"""Writing a campaign or its rule book as a file."""

from collections import defaultdict
from collections.abc import Callable
from typing import IO, Any

from django.db.models import QuerySet
from pydantic_core import to_json

from apps.campaigns.models import Campaign
from apps.characters.models import Character
from apps.common.types import Json
from apps.scenes.models import Scene
from apps.scenes.services.locking import changing
from apps.transfer import bindings
from apps.transfer.bindings import Binding, identifier
from apps.transfer.files import CAMPAIGN_FILE, RULEBOOK_FILE

TRIES_WITHOUT_THE_LOCK = 3

# Takes the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]


def write_campaign(campaign: Campaign, out: IO[bytes], progress: Progress) -> None:
    """A scene at a time, each on a line of its own."""
    scenes = list(campaign.scenes.order_by("pk"))
    out.write(to_json(CAMPAIGN_FILE.heading).removesuffix(b"}") + b',"scenes":[\n')
    for place, scene in enumerate(scenes):
        out.write(b",\n" * bool(place) + to_json(_scene_record(scene)))
        progress((place + 1) / len(scenes))
    # Last, so that it has every member and character whom a scene named while it was read.
    out.write(b'\n],"campaign":' + to_json(_campaign_record(campaign)) + b"}\n")


def rulebook_file(campaign: Campaign) -> bytes:
    [(_parent, record)] = _records(bindings.RULEBOOK, Campaign.objects.filter(pk=campaign.pk))
    return to_json({**RULEBOOK_FILE.heading, "rulebook": record}, indent=1)


def _campaign_record(campaign: Campaign) -> Json:
    [(_parent, record)] = _records(bindings.CAMPAIGN, Campaign.objects.filter(pk=campaign.pk))
    learned = defaultdict(list)
    links = Character.abilities.through.objects.filter(character__campaign=campaign)
    for character, ability in links.values_list("character__key", "ability__key"):
        learned[character].append(ability)
    for each in record["characters"]:
        each["abilities"] = sorted(learned[each["key"]])
    return record


def _scene_record(scene: Scene) -> Json:
    """The scene at one moment, though people go on posting while it is read."""
    row = Scene.objects.filter(pk=scene.pk)
    for _try in range(TRIES_WITHOUT_THE_LOCK):
        before = _state_of(row)
        [(_parent, record)] = _records(bindings.SCENE, row)
        if _state_of(row) == before:
            return record
    with changing(scene, privately=True):
        return _records(bindings.SCENE, row)[0][1]


def _state_of(scene: QuerySet[Scene]) -> set[tuple[str, int | None]]:
    """Open changes replace the stamp, and private ones raise a round's version."""
    return set(scene.values_list("stamp", "rounds__version"))


def _records(binding: Binding, rows: QuerySet[Any]) -> list[tuple[int, Json]]:
    """Each row's record, with its parent's id. It takes one query for each model."""
    lookups = {
        column.name: f"{column.name}__{identifier(column.related_model)}"
        if column.is_relation
        else column.name
        for column in binding.columns
    }
    found = rows.order_by("pk").values_list("pk", binding.parent or "pk", *lookups.values())
    records = {pk: (parent, dict(zip(lookups, rest, strict=True))) for pk, parent, *rest in found}
    for name, child in binding.children.items():
        own_rows = child.model._default_manager.filter(**{f"{child.parent}__in": rows})
        by_parent = defaultdict(list)
        for parent, record in _records(child, own_rows):
            by_parent[parent].append(record)
        for pk, (_parent, record) in records.items():
            record[name] = next(iter(by_parent[pk]), None) if child.is_single else by_parent[pk]
    return list(records.values())
