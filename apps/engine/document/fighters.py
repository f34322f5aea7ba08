"""A fighter between rounds: what a document starts from and an outcome ends with."""

from typing import Annotated

from pydantic import AfterValidator, Field, field_validator

from apps.engine import limits
from apps.engine.document import values
from apps.engine.document.statuses import ShortText, Status
from apps.engine.document.values import AbilityId, ConditionId, Flag, Id, Model
from apps.engine.stats import NEVER_NEGATIVE

HeldConditions = Annotated[
    dict[ConditionId, values.Duration | None], Field(max_length=limits.MAX_CONDITIONS)
]
UseCounts = Annotated[dict[AbilityId, values.Uses], Field(max_length=limits.MAX_ABILITIES)]
Cooldowns = Annotated[dict[AbilityId, values.Rounds], Field(max_length=limits.MAX_ABILITIES)]
ItemCounts = Annotated[dict[values.ItemId, values.Points], Field(max_length=limits.MAX_ITEMS)]


def _each_once(items: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(items)) < len(items):
        raise ValueError("an item can be in hand only once")
    return items


InHand = Annotated[values.ItemIds, AfterValidator(_each_once)]


class Charge(Model):
    """Turns spent on an ability (A8). In JSON, `ability` is `for`."""

    ability: AbilityId = Field(alias="for")
    turns: values.Rounds


class Fighter(Model):
    """With no `side` it is on a side of its own, and with no `health` it is unhurt."""

    side: Id | None = None
    npc: Flag = False
    at: values.Position = (0, 0)
    health: values.Amount | None = None
    conditions: HeldConditions = Field(default_factory=dict)
    charging: Charge | None = None
    revealed: Flag = False
    stats: values.StatAmounts = Field(default_factory=dict)
    used: UseCounts = Field(default_factory=dict)
    cooldowns: Cooldowns = Field(default_factory=dict)
    covert: Flag = False
    pools: values.PoolAmounts = Field(default_factory=dict)
    items: ItemCounts = Field(default_factory=dict)
    in_hand: InHand = ()
    fled: Flag = False
    initiative: Annotated[tuple[values.Number, ...], Field(max_length=limits.MAX_LIST)] = ()

    # In words (W2). With no `status` it is on the ladder's first rung.
    status: Status | None = None
    note: ShortText = ""

    # A creature (G9). One summoned for a time `stays` for so many more rounds.
    owner: values.FighterId | None = None
    obeys: values.FighterId | None = None
    stays: values.Rounds | None = None

    @property
    def has_left(self) -> bool:
        return self.fled or self.stays == 0

    @field_validator("stats")
    @classmethod
    def _no_impossible_base(cls, stats: dict[str, float]) -> dict[str, float]:
        for name in NEVER_NEGATIVE:
            if stats.get(name, 0) < 0:
                raise ValueError(f"{name} can't be negative")
        return stats


class StateChange(Model):
    """What a master changes between rounds. The keys given replace the state's.

    Conditions go one by one, so that a correction of the round before still reaches the rest:
    `conditions` has those given, and `lifted` those taken away. So do `pools` and `items`.
    """

    side: Id | None = None
    at: values.Position = (0, 0)
    health: values.Amount = 0
    conditions: HeldConditions = Field(default_factory=dict)
    lifted: Annotated[tuple[ConditionId, ...], Field(max_length=limits.MAX_CONDITIONS)] = ()
    charging: Charge | None = None
    revealed: Flag = False
    stats: values.StatAmounts = Field(default_factory=dict)
    used: UseCounts = Field(default_factory=dict)
    cooldowns: Cooldowns = Field(default_factory=dict)
    covert: Flag = False
    pools: values.PoolAmounts = Field(default_factory=dict)
    items: ItemCounts = Field(default_factory=dict)
    in_hand: InHand = ()
    fled: Flag = False
    obeys: values.FighterId | None = None
    status: Status | None = None
    note: ShortText = ""
