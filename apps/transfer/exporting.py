"""Writing a campaign or its rule book as a file."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from pydantic_core import to_json

from apps.campaigns.models import Campaign
from apps.characters.models import Character
from apps.common.errors import RefusedError
from apps.common.snapshots import snapshot
from apps.common.types import Json
from apps.scenes.models import Round, Scene
from apps.transfer import bindings
from apps.transfer.bindings import Binding, identifier
from apps.transfer.files import CAMPAIGN_FILE, RULEBOOK_FILE
from apps.transfer.pictures import picture_record, pictures_named
from apps.transfer.unpacking import INDEX

ROWS_AT_ONCE = 50

# Takes the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]


def write_campaign(campaign: Campaign, out: IO[bytes], progress: Progress) -> None:
    """A zip with an entry for each scene, so that an import never holds more than one."""
    scenes = list(campaign.scenes.order_by("pk").values_list("pk", flat=True))
    scene_entries: list[str] = []
    book_entries: dict[str, str] = {}
    picture_keys: list[str] = []
    with ZipFile(out, "w", ZIP_DEFLATED) as package:
        for number, pk in enumerate(scenes, start=1):
            scene_entries.append(f"scenes/{number}.json")
            with package.open(scene_entries[-1], "w") as scene_file:
                digests, pictures = _write_scene(Scene.objects.filter(pk=pk), scene_file)
            for digest in digests:
                book_entries.setdefault(digest, f"rulebooks/{len(book_entries) + 1}.json")
            picture_keys += pictures
            progress(number / len(scenes))
        for digest, entry in book_entries.items():
            copy = _record(bindings.RULEBOOK_COPY, campaign.rulebook_copies.filter(digest=digest))
            package.writestr(entry, to_json(copy))
        # Last, so that it has every member and character whom a scene named while it was read.
        record = campaign_record(campaign)
        picture_keys += pictures_named(bindings.CAMPAIGN, record)
        index = {
            **CAMPAIGN_FILE.heading,
            "campaign": record,
            "pictures": _write_pictures(package, campaign, picture_keys),
            "rulebook_copies": list(book_entries.values()),
            "scenes": scene_entries,
        }
        package.writestr(INDEX, to_json(index))


@snapshot()
def _write_scene(row: QuerySet[Scene], out: IO[bytes]) -> tuple[list[str], list[str]]:
    """A few rows at a time, however long it is. Gives the rule books and pictures that it names."""
    alone = replace(bindings.SCENE, children={})
    scene = _record(alone, row)
    pictures = list(pictures_named(alone, scene))
    out.write(to_json(scene).removesuffix(b"}"))
    for name, child in bindings.SCENE.children.items():
        out.write(b",%s:[" % to_json(name))
        for place, record in enumerate(_few_at_a_time(child, _held_by(row, child))):
            out.write((b"," if place else b"") + to_json(record))
            pictures += pictures_named(child, record)
        out.write(b"]")
    out.write(b"}")
    rounds = Round.objects.filter(scene__in=row).order_by("pk")
    return list(rounds.values_list("rulebook_copy__digest", flat=True)), pictures


def _few_at_a_time(binding: Binding, rows: QuerySet[Any]) -> Iterator[Json]:
    pks = list(rows.order_by("pk").values_list("pk", flat=True))
    for start in range(0, len(pks), ROWS_AT_ONCE):
        few = binding.model._default_manager.filter(pk__in=pks[start : start + ROWS_AT_ONCE])
        yield from (record for _parent, record in _records(binding, few))


def _write_pictures(package: ZipFile, campaign: Campaign, keys: list[str]) -> list[str]:
    entries: list[str] = []
    for picture in campaign.pictures.filter(key__in=keys).order_by("created_at"):
        entries.append(f"pictures/{len(entries) + 1}.json")
        package.writestr(entries[-1], to_json(picture_record(picture)))
    return entries


def rulebook_file(campaign: Campaign) -> bytes:
    record = _record(bindings.RULEBOOK, Campaign.objects.filter(pk=campaign.pk))
    return to_json({**RULEBOOK_FILE.heading, "rulebook": record}, indent=1)


@snapshot()
def campaign_record(campaign: Campaign) -> Json:
    record = _record(bindings.CAMPAIGN, Campaign.objects.filter(pk=campaign.pk))
    learned = defaultdict(list)
    links = Character.abilities.through.objects.filter(character__campaign=campaign)
    for character, ability in links.values_list("character__key", "ability__key"):
        learned[character].append(ability)
    for each in record["characters"]:
        each["abilities"] = sorted(learned[each["key"]])
    return record


@snapshot()
def _record(binding: Binding, row: QuerySet[Any]) -> Json:
    """One row with all that it holds, at one moment, though people go on posting."""
    for _parent, record in _records(binding, row):
        return record
    raise RefusedError(_("The campaign or the account no longer exists."))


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
        by_parent = defaultdict(list)
        for parent, record in _records(child, _held_by(rows, child)):
            by_parent[parent].append(record)
        for pk, (_parent, record) in records.items():
            record[name] = next(iter(by_parent[pk]), None) if child.is_single else by_parent[pk]
    return list(records.values())


def _held_by(parents: QuerySet[Any], child: Binding) -> QuerySet[Any]:
    return child.model._default_manager.filter(child.only, **{f"{child.parent}__in": parents})
