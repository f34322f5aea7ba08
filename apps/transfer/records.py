"""A campaign, all but its scenes, as a file holds it. Fields are named as in the models."""

from typing import Annotated

from django.conf import settings
from pydantic import Field

from apps import markup
from apps.archive.forums import LONGEST_LIMIT, SHORTEST_LIMIT
from apps.campaigns import copy_layout
from apps.campaigns.models import Role, System
from apps.engine import limits
from apps.engine.document import Ability, Condition, Fighter, Item, Rules
from apps.pictures.kinds import MOST_ZOOM, Kind
from apps.scenes.models import LedgerKind
from apps.transfer import shapes, values
from apps.transfer.values import EntryKey, Key, Moment, Name, Record, at_most, one_of


class MemberRecord(Record):
    key: Key
    name: Annotated[Name, at_most(150)]
    role: Annotated[str, one_of(Role.values)]
    is_active: bool
    joined_at: Moment
    removed_at: Moment | None
    handed_to: Key | None


class StatRecord(Record):
    key: EntryKey
    name: shapes.EntryName
    is_retired: bool


class ConditionRecord(StatRecord):
    description: shapes.Description
    spec: Condition


class ItemRecord(StatRecord):
    description: shapes.Description
    spec: Item


class AbilityRecord(StatRecord):
    description: shapes.Description
    aliases: values.Aliases
    is_common: bool
    spec: Ability


class LedgerRecord(Record):
    key: Key
    kind: Annotated[str, one_of([LedgerKind.REST, LedgerKind.CHANGE])]
    before: Fighter
    after: Fighter
    reason: values.Reason
    made_by: Key
    made_at: Moment


class CharacterRecord(Record):
    key: Key
    owner: Key | None
    name: Annotated[Name, at_most(80)]
    aliases: values.Aliases
    description: Annotated[str, at_most(10_000)]
    portrait: Key | None = None
    is_npc: bool
    keeper: Key | None = None
    is_summoned: bool = False
    needs_command: bool = False
    stats: values.Stats
    abilities: list[EntryKey]
    items: values.ItemCounts = {}
    in_hand: list[EntryKey] = []
    is_approved: bool
    proposal: shapes.Sheet | None
    declined_proposal: shapes.Sheet | None
    decline_reason: Annotated[str, at_most(2000)]
    is_retired: bool
    version: values.Ordinal
    created_at: Moment
    ledger: list[LedgerRecord] = []


class ForumNameRecord(Record):
    name: Annotated[str, at_most(90)]
    character: Key | None


class ForumLimitRecord(Record):
    length: Annotated[int, Field(ge=SHORTEST_LIMIT, le=LONGEST_LIMIT)]


class PictureRecord(Record):
    key: Key
    kind: Annotated[Kind, Field(strict=False)]
    across: Annotated[int, Field(ge=0, le=100)]
    down: Annotated[int, Field(ge=0, le=100)]
    zoom: Annotated[int, Field(ge=100, le=MOST_ZOOM)]
    # The uncropped file, in Base64.
    source: str


class RuleBookRecord(Record):
    name: Annotated[Name, at_most(120)]
    system: Annotated[str, one_of(System.values)]
    options: values.Options
    stats: Annotated[list[StatRecord], at_most(limits.MAX_STATS)]
    conditions: Annotated[list[ConditionRecord], at_most(limits.MAX_CONDITIONS)]
    abilities: Annotated[list[AbilityRecord], at_most(limits.MAX_ABILITIES)]
    items: Annotated[list[ItemRecord], at_most(limits.MAX_ITEMS)] = []

    @property
    def rules(self) -> Rules:
        return Rules.model_validate({**self.options, "system": self.system})


class CampaignRecord(RuleBookRecord):
    description: Annotated[str, at_most(10_000)]
    picture: Key | None = None
    language: Annotated[str, one_of(dict(settings.LANGUAGES))]
    is_public: bool
    forum: Annotated[str, one_of(["", *markup.DIALECTS])]
    forum_limit: ForumLimitRecord | None
    copy_heading: Annotated[str, at_most(copy_layout.LONGEST)] = ""
    copy_status_line: Annotated[str, at_most(copy_layout.LONGEST)] = ""
    version: values.Ordinal
    created_at: Moment
    members: list[MemberRecord]
    characters: list[CharacterRecord]
    forum_names: list[ForumNameRecord] = []


class File(Record):
    format: str
    version: int


class CampaignFile(File):
    """The long lists are read an item at a time. In a zip, an item is an entry's name."""

    campaign: CampaignRecord
    pictures: list[object] = []
    rulebook_copies: list[object]
    scenes: list[object]


class RuleBookFile(File):
    rulebook: RuleBookRecord
