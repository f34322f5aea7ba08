"""A scene as a file holds it. A relation is the other row's key, or a round's number."""

from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from apps.campaigns.models import System
from apps.engine.document import Declaration, RoundDocument
from apps.posts.models import PostKind
from apps.reports.terrain import OPEN_GROUND, Terrain
from apps.scenes import models
from apps.scenes.forms.scene import MAX_DEADLINE_HOURS
from apps.scenes.ledger.differences import KEPT
from apps.transfer import shapes, values
from apps.transfer.records import LedgerRecord
from apps.transfer.roll_records import RollRecord
from apps.transfer.values import (
    Count,
    Key,
    Moment,
    Name,
    Note,
    Ordinal,
    Prose,
    Record,
    at_most,
    one_of,
)

Side = Annotated[str, one_of(models.Side.values)]


class RuleBookCopyRecord(Record):
    digest: values.Digest
    content: shapes.WellNamedBook


class FighterRecord(Record):
    key: Key
    character: Key | None
    controller: Key | None
    name: Annotated[Name, at_most(90)]
    aliases: values.Aliases
    side: Side
    is_npc: bool
    is_summoned: bool = False
    ability_keys: list[values.EntryKey]
    standing_default: Declaration | None
    departure: Annotated[str, one_of(["", *models.Departure.values])]


class AdjustmentRecord(Record):
    fighter: Key | None
    kind: Annotated[str, one_of(models.AdjustmentKind.values)]
    changes: shapes.Adjusted
    reason: values.Reason
    made_by: Key
    made_at: Moment

    @field_validator("changes", mode="plain")
    @classmethod
    def _fits_the_kind(cls, changes: object, so_far: ValidationInfo) -> shapes.Adjusted:
        if "kind" not in so_far.data:
            raise ValueError("unknown kind")
        return shapes.ADJUSTED[so_far.data["kind"]].validate_python(changes)


class ChangeRecord(Record):
    version: Count
    kind: Annotated[str, one_of(models.ChangeKind.values)]
    subject: Annotated[str, at_most(200)]
    made_by: Key | None
    made_at: Moment


class RulingRecord(shapes.Ruling):
    made_by: Key
    made_at: Moment


class ManuscriptRecord(Record):
    narration: Prose
    line_edits: dict[str, shapes.LineEdit]
    whispers: list[shapes.Addition]
    left_questions: list[str]
    version: Count


class WhisperRecord(Record):
    recipient: Key
    text: Note


class ResultRecord(Record):
    version: Ordinal
    document: RoundDocument
    outcome: values.Outcome
    engine_revision: Ordinal = 1
    account: list[shapes.Line]
    rulings: list[shapes.Ruling]
    next_up: list[Key]
    narration: Prose
    correction_reason: values.Reason
    published_by: Key
    published_at: Moment
    whispers: list[WhisperRecord]


class RoundRecord(Record):
    number: Ordinal
    state: Annotated[str, one_of(models.RoundState.values)]
    version: Count
    seed: Annotated[str, at_most(64)]
    rulebook_copy: values.Digest
    opening: dict[Key, values.State]
    order: list[Key]
    covert: list[Key]
    defaults: dict[Key, Declaration]
    opened_at: Moment
    deadline: Moment | None
    paused_with: values.Span | None
    reminded_at: Moment | None
    expired_at: Moment | None
    turn: Key | Literal["", "defences"] = ""
    turn_began_at: Moment | None = None
    out_of_time: list[Key] = Field(default_factory=list)
    calls_to_defend: list[models.CallToDefend] = Field(default_factory=list)
    adjustments: list[AdjustmentRecord]
    changes: list[ChangeRecord]
    rulings: list[RulingRecord]
    manuscript: ManuscriptRecord | None
    results: list[ResultRecord]


class WritingRecord(Record):
    version: Ordinal
    prose: Prose
    private_note: Note
    declaration: Declaration | None
    entered_by: Key


class RevisionRecord(WritingRecord):
    written_at: Moment


class PastedPostRecord(Record):
    author: Annotated[str, at_most(90)]
    number: Annotated[str, at_most(18)]
    digest: Annotated[str, at_most(32)]


class PostRecord(WritingRecord):
    key: Key
    kind: Annotated[str, one_of(PostKind.values)]
    round: Ordinal | None
    fighter: Key | None
    character: Key | None
    speaker: Annotated[str, at_most(90)]
    author: Key
    source_url: values.WebAddress
    attacks: Annotated[str, at_most(90)]
    is_flagged: bool
    changed_after_opponent: bool
    is_sent_back: bool
    sent_back_note: Prose
    is_deleted: bool = False
    created_at: Moment
    edited_at: Moment | None
    revisions: list[RevisionRecord]
    originals: list[PastedPostRecord] = []


class ReadMarkRecord(Record):
    member: Key
    read_until: Moment
    talk_read_until: Moment | None = None


class FightLedgerRecord(LedgerRecord):
    character: Key
    kind: Annotated[str, one_of([models.LedgerKind.FIGHT, models.LedgerKind.REWARD])]
    ending: Moment | None


class SceneRecord(Record):
    title: Annotated[Name, at_most(200)]
    state: Annotated[str, one_of(models.SceneState.values)]
    system: Annotated[str, one_of(["", *System.values])]
    mode: Annotated[str, one_of(models.Mode.values)]
    turn_order: Annotated[str, one_of(models.TurnOrder.values)]
    posts_in_turn: bool
    side_names: dict[Side, Annotated[str, at_most(200)]]
    map_layout: Terrain = OPEN_GROUND
    map_picture: Key | None = None
    is_sealed: bool
    shows_stats: bool
    shows_health: bool
    shows_pools: bool | None = None
    shows_items: bool | None = None
    shows_numbers: bool
    takes_players_rolls: bool = False
    deadline_hours: Annotated[int, Field(ge=0, le=MAX_DEADLINE_HOURS)] | None
    deadline_policy: Annotated[str, one_of(models.DeadlinePolicy.values)]
    summary: Annotated[str, at_most(5000)]
    winner: Annotated[str, at_most(200)]
    created_at: Moment
    finished_at: Moment | None
    fighters: list[FighterRecord]
    rounds: list[RoundRecord]
    posts: list[PostRecord]
    read_marks: list[ReadMarkRecord]
    rolls: list[RollRecord] = []
    kept_keys: list[Annotated[str, one_of(KEPT)]] | None = None
    ledger: list[FightLedgerRecord] = Field(default_factory=list)
