"""Which model each record stands for. Export and import both follow this one map."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db import models

from apps.archive.models import ForumLimit
from apps.campaigns.models import Ability, Campaign, Condition, Item, Member, Stat
from apps.characters.models import Character
from apps.pictures.models import Picture
from apps.posts.models import ForumName, PastedPost, Post, ReadMark, Revision
from apps.resolution.models import Manuscript, Ruling
from apps.rolls.models import Roll
from apps.scenes.models import (
    Adjustment,
    Change,
    Fighter,
    LedgerEntry,
    Result,
    Round,
    RuleBookCopy,
    Scene,
    Whisper,
)
from apps.transfer import records, roll_records, scene_records
from apps.transfer.values import Record

_IDENTIFIERS: Mapping[object, str] = {Round: "number", RuleBookCopy: "digest"}


@dataclass(frozen=True)
class Binding:
    """Ties a model to the record that stands for one of its rows in a file."""

    model: type[models.Model]
    record: type[Record]
    # The relation to the row whose record holds this one.
    parent: str = ""
    # By the record's field, each after those that it refers to.
    children: Mapping[str, "Binding"] = field(default_factory=dict)
    # Which of the parent's rows, where the rest are held by another record.
    only: models.Q = field(default_factory=models.Q)

    @property
    def columns(self) -> list["models.Field[Any, Any]"]:
        by_name = {column.name: column for column in self.model._meta.fields}
        return [by_name[name] for name in self.record.model_fields if name in by_name]

    @property
    def is_single(self) -> bool:
        return bool(self.model._meta.get_field(self.parent).one_to_one)


def identifier(model: object) -> str:
    """The field by which a file names a row of this model."""
    return _IDENTIFIERS.get(model, "key")


RULEBOOK = Binding(
    Campaign,
    records.RuleBookRecord,
    children={
        "stats": Binding(Stat, records.StatRecord, "campaign"),
        "conditions": Binding(Condition, records.ConditionRecord, "campaign"),
        "abilities": Binding(Ability, records.AbilityRecord, "campaign"),
        "items": Binding(Item, records.ItemRecord, "campaign"),
    },
)
_BETWEEN_FIGHTS = Binding(
    LedgerEntry, records.LedgerRecord, "character", only=models.Q(scene__isnull=True)
)
CAMPAIGN = Binding(
    Campaign,
    records.CampaignRecord,
    children={
        **RULEBOOK.children,
        "forum_limit": Binding(ForumLimit, records.ForumLimitRecord, "campaign"),
        "members": Binding(Member, records.MemberRecord, "campaign"),
        "characters": Binding(
            Character, records.CharacterRecord, "campaign", {"ledger": _BETWEEN_FIGHTS}
        ),
        "forum_names": Binding(ForumName, records.ForumNameRecord, "campaign"),
    },
)
PICTURE = Binding(Picture, records.PictureRecord, "campaign")
RULEBOOK_COPY = Binding(RuleBookCopy, scene_records.RuleBookCopyRecord, "campaign")
_RESULT = Binding(
    Result,
    scene_records.ResultRecord,
    "round",
    {"whispers": Binding(Whisper, scene_records.WhisperRecord, "result")},
)
_ROUND = Binding(
    Round,
    scene_records.RoundRecord,
    "scene",
    {
        "adjustments": Binding(Adjustment, scene_records.AdjustmentRecord, "round"),
        "changes": Binding(Change, scene_records.ChangeRecord, "round"),
        "rulings": Binding(Ruling, scene_records.RulingRecord, "round"),
        "manuscript": Binding(Manuscript, scene_records.ManuscriptRecord, "round"),
        "results": _RESULT,
    },
)
_POST = Binding(
    Post,
    scene_records.PostRecord,
    "scene",
    {
        "revisions": Binding(Revision, scene_records.RevisionRecord, "post"),
        "originals": Binding(PastedPost, scene_records.PastedPostRecord, "post"),
    },
)
SCENE = Binding(
    Scene,
    scene_records.SceneRecord,
    "campaign",
    {
        "fighters": Binding(Fighter, scene_records.FighterRecord, "scene"),
        "rounds": _ROUND,
        "posts": _POST,
        "ledger": Binding(LedgerEntry, scene_records.FightLedgerRecord, "scene"),
        "read_marks": Binding(ReadMark, scene_records.ReadMarkRecord, "scene"),
        "rolls": Binding(Roll, roll_records.RollRecord, "scene"),
    },
)
