"""Which model each record stands for. Export and import both follow this one map."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db import models

from apps.archive.models import ForumLimit
from apps.archive.transfer import records, scene_records
from apps.archive.transfer.values import Record
from apps.campaigns.models import Ability, Campaign, Condition, Member, Stat
from apps.characters.models import Character
from apps.posts.models import Post, ReadMark, Revision
from apps.resolution.models import Manuscript, Ruling
from apps.scenes.models import Adjustment, Change, Fighter, Result, Round, Scene, Whisper


@dataclass(frozen=True)
class Table:
    model: type[models.Model]
    record: type[Record]
    # The relation to the row whose record holds this one.
    parent: str = ""
    # By the record's field, each after those that it refers to.
    children: Mapping[str, "Table"] = field(default_factory=dict)

    @property
    def columns(self) -> list["models.Field[Any, Any]"]:
        by_name = {column.name: column for column in self.model._meta.fields}
        return [by_name[name] for name in self.record.model_fields if name in by_name]

    @property
    def is_single(self) -> bool:
        return bool(self.model._meta.get_field(self.parent).one_to_one)


def identifier(model: object) -> str:
    """The field by which a file names a row of this model."""
    return "number" if model is Round else "key"


RULEBOOK = Table(
    Campaign,
    records.RuleBookRecord,
    children={
        "stats": Table(Stat, records.StatRecord, "campaign"),
        "conditions": Table(Condition, records.ConditionRecord, "campaign"),
        "abilities": Table(Ability, records.AbilityRecord, "campaign"),
    },
)
CAMPAIGN = Table(
    Campaign,
    records.CampaignRecord,
    children={
        **RULEBOOK.children,
        "forum_limit": Table(ForumLimit, records.ForumLimitRecord, "campaign"),
        "members": Table(Member, records.MemberRecord, "campaign"),
        "characters": Table(Character, records.CharacterRecord, "campaign"),
    },
)
_RESULT = Table(
    Result,
    scene_records.ResultRecord,
    "round",
    {"whispers": Table(Whisper, scene_records.WhisperRecord, "result")},
)
_ROUND = Table(
    Round,
    scene_records.RoundRecord,
    "scene",
    {
        "adjustments": Table(Adjustment, scene_records.AdjustmentRecord, "round"),
        "changes": Table(Change, scene_records.ChangeRecord, "round"),
        "rulings": Table(Ruling, scene_records.RulingRecord, "round"),
        "manuscript": Table(Manuscript, scene_records.ManuscriptRecord, "round"),
        "results": _RESULT,
    },
)
_POST = Table(
    Post,
    scene_records.PostRecord,
    "scene",
    {"revisions": Table(Revision, scene_records.RevisionRecord, "post")},
)
SCENE = Table(
    Scene,
    scene_records.SceneRecord,
    "campaign",
    {
        "fighters": Table(Fighter, scene_records.FighterRecord, "scene"),
        "rounds": _ROUND,
        "posts": _POST,
        "read_marks": Table(ReadMark, scene_records.ReadMarkRecord, "scene"),
    },
)
