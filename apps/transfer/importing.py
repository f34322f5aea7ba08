"""Writing a file into the database.

Each batch is a transaction of its own, so that on SQLite other people's posts get their turn.
Until `unveil`, the campaign is private and has no member with an account: nobody can see it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone
from pydantic_core import to_json

from apps.accounts.models import User
from apps.campaigns.models import Ability, Campaign, Member, Role
from apps.characters.models import Character
from apps.common.prose import html_and_search_text
from apps.pictures.kinds import Kind
from apps.pictures.models import Picture
from apps.pictures.services import check_room_for_picture
from apps.scenes.models import Round, RuleBookCopy, Scene
from apps.scenes.turn_clock import time_to_post
from apps.transfer import bindings
from apps.transfer.bindings import Binding, identifier
from apps.transfer.checking import known, placed, require
from apps.transfer.exporting import Progress
from apps.transfer.hidden_text import with_hidden_text_moved
from apps.transfer.pictures import import_picture
from apps.transfer.records import CampaignRecord
from apps.transfer.references import check_scene, note_rulebook_copy
from apps.transfer.round_references import Keys
from apps.transfer.scene_records import (
    PostRecord,
    ResultRecord,
    RoundRecord,
    RuleBookCopyRecord,
    SceneRecord,
)
from apps.transfer.unpacking import Export
from apps.transfer.values import Record, as_stored

ROWS_IN_A_BATCH = 100
BYTES_IN_A_BATCH = 500_000

Fields = dict[str, Any]


def found_campaign(record: CampaignRecord) -> Campaign:
    """The campaign's own row, under a new key."""
    fields = {
        column.name: as_stored(getattr(record, column.name))
        for column in bindings.CAMPAIGN.columns
        if not column.is_relation
    }
    return Campaign.objects.create(**{**fields, "is_public": False})


class Importer:
    """Checks and writes a scene at a time. After a refusal, `erase` takes it all back."""

    def __init__(
        self, campaign: Campaign, export: Export, progress: Progress, *, is_bounded: bool = True
    ) -> None:
        self._campaign, self._export, self._progress = campaign, export, progress
        self._is_bounded = is_bounded
        # By model, then by key. A scene's fighters and rounds replace the last scene's.
        self._ids: dict[object, dict[object, Any]] = defaultdict(dict)
        self._deadlines: list[Round] = []
        self._scenes_written = 0
        self._posts_written = self._posts_in_scene = 0

    def write(self, keys: Keys) -> None:
        """`keys` are those of the campaign's own record, which has been checked."""
        self._write_pictures(keys)
        self._write_children(bindings.CAMPAIGN, [(self._campaign.pk, self._export.campaign)])
        self._link_members()
        self._link_creatures()
        self._teach_abilities()
        for place, copy in placed("rulebook_copies", self._export.rulebook_copies()):
            note_rulebook_copy(place, copy, keys)
            self._write_rulebook_copy(copy)
        for place, scene in placed("scenes", self._export.scenes()):
            check_scene(place, scene, keys)
            self._write_scene(scene)
            self._scenes_written += 1

    @transaction.atomic
    def unveil(self, user: User) -> Member:
        """Deadlines start only now, or a sweep might close a round that is half written.

        Gives the new master, whom no running fight has heard of yet.
        """
        for round_ in self._deadlines:
            _start_clock(round_)
        self._campaign.is_public = self._export.campaign.is_public
        self._campaign.save(update_fields=["is_public"])
        master = Member(campaign=self._campaign, user=user, name=user.username, role=Role.MASTER)
        # Not `save`, which would pass the move in every fight within this one transaction.
        Member.objects.bulk_create([master])
        return master

    def _write_pictures(self, keys: Keys) -> None:
        """Each gets a new key, since a picture's is unique on the whole server."""
        record, ids = self._export.campaign, self._ids[Picture]
        keys_by_kind = defaultdict(set)
        for place, picture in placed("pictures", self._export.pictures()):
            require(f"{place}.key", picture.key not in ids)
            if self._is_bounded:
                check_room_for_picture(self._campaign.pk)
            ids[picture.key] = import_picture(place, picture, self._campaign.pk).key
            keys_by_kind[picture.kind].add(picture.key)
            self._progress(0)
        keys.maps.update(keys_by_kind[Kind.MAP])
        known("campaign.picture", keys_by_kind[Kind.BANNER], record.picture)
        for place, character in placed("campaign.characters", record.characters):
            known(f"{place}.portrait", keys_by_kind[Kind.PORTRAIT], character.portrait)
        self._campaign.picture_id = ids.get(record.picture)
        self._campaign.save(update_fields=["picture"])

    def _write_rulebook_copy(self, record: RuleBookCopyRecord) -> None:
        """The file's digest is only a name. The row's own is worked out from its content."""
        kept = RuleBookCopy.objects.keep(self._campaign.pk, as_stored(record.content))
        self._ids[RuleBookCopy][record.digest] = kept
        self._progress(0)

    def _write_scene(self, record: SceneRecord) -> None:
        self._posts_written, self._posts_in_scene = 0, len(record.posts)
        [pk] = self._write(bindings.SCENE, [(self._campaign.pk, record)])
        if record.rounds:
            last = record.rounds[-1]
            current = self._ids[Round][last.number]
            Scene.objects.filter(pk=pk).update(current_round=current)
            if last.deadline:
                round_ = Round.objects.select_related("scene").get(pk=current)
                round_.deadline = last.deadline
                self._deadlines.append(round_)

    def _write(self, binding: Binding, records: Sequence[tuple[int, Record]]) -> list[int]:
        """Each record comes with its parent's id. Gives the ids of the new rows."""
        records = [(parent, with_hidden_text_moved(record)) for parent, record in records]
        ids: list[int] = []
        name = identifier(binding.model)
        for batch in _batches(self._fields(binding, *each) for each in records):
            rows = [binding.model(**fields) for fields in batch]
            binding.model._default_manager.bulk_create(rows)
            ids += [row.pk for row in rows]
            self._ids[binding.model] |= {getattr(row, name, None): row.pk for row in rows}
            if binding.record is PostRecord:
                self._posts_written += len(rows)
                scenes = self._scenes_written + self._posts_written / self._posts_in_scene
                self._progress(scenes / self._export.scene_count)
        self._write_children(binding, list(zip(ids, (each for _, each in records), strict=True)))
        return ids

    def _write_children(self, binding: Binding, parents: Sequence[tuple[int, Record]]) -> None:
        for name, child in binding.children.items():
            held = [(pk, each) for pk, record in parents for each in _listed(getattr(record, name))]
            self._write(child, held)

    def _fields(self, binding: Binding, parent: int, record: Record) -> Fields:
        fields: Fields = {f"{binding.parent}_id": parent}
        for column in binding.columns:
            value = getattr(record, column.name)
            if not column.is_relation:
                fields[column.name] = as_stored(value)
            elif value is not None and column.related_model is not binding.model:
                fields[column.attname] = self._ids[column.related_model][value]
        return fields | self._derived(record)

    def _derived(self, record: Record) -> dict[str, object]:
        """HTML and search text are never taken from a file."""
        language = self._campaign.language
        match record:
            case PostRecord(prose=prose):
                html, search_text = html_and_search_text(prose, language)
                return {"prose_html": html, "search_text": search_text}
            case ResultRecord(narration=narration):
                html, search_text = html_and_search_text(narration, language)
                closing = as_stored(record.outcome.fighters)
                return {"narration_html": html, "search_text": search_text, "closing": closing}
            case SceneRecord(rolls=rolls):
                return {"has_rolls": bool(rolls)}
            case RoundRecord(results=[]):
                return {"deadline": None}
        return {}

    def _link_members(self) -> None:
        ids = self._ids[Member]
        for member in self._export.campaign.members:
            if member.handed_to:
                Member.objects.filter(pk=ids[member.key]).update(handed_to=ids[member.handed_to])

    def _link_creatures(self) -> None:
        ids = self._ids[Character]
        for each in self._export.campaign.characters:
            if each.keeper:
                Character.objects.filter(pk=ids[each.key]).update(keeper=ids[each.keeper])

    def _teach_abilities(self) -> None:
        for character in self._export.campaign.characters:
            abilities = [self._ids[Ability][key] for key in character.abilities]
            Character(pk=self._ids[Character][character.key]).abilities.add(*abilities)


def _batches(rows: Iterable[Fields]) -> Iterator[list[Fields]]:
    """By size too: a hundred of the longest posts would keep other writers waiting for seconds."""
    batch: list[Fields] = []
    size = 0
    for fields in rows:
        batch.append(fields)
        size += len(to_json(fields))
        if len(batch) == ROWS_IN_A_BATCH or size >= BYTES_IN_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _listed(held: list[Record] | Record | None) -> Iterable[Record]:
    if held is None:
        return []
    return held if isinstance(held, list) else [held]


def _start_clock(round_: Round) -> None:
    """A deadline that has passed arrives paused, since the players have yet to join."""
    if round_.is_open and round_.deadline and round_.deadline <= timezone.now():
        round_.deadline = round_.expired_at = round_.reminded_at = None
        round_.paused_with = time_to_post(round_.scene)
    round_.save(update_fields=["deadline", "paused_with", "expired_at", "reminded_at"])
