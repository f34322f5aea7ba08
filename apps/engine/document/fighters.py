"""A fighter between rounds: what a document starts from and an outcome ends with."""

from typing import Annotated

from pydantic import Field, field_validator

from apps.engine import limits
from apps.engine.document import values
from apps.engine.document.values import AbilityId, ConditionId, Flag, Id, Model
from apps.engine.stats import NEVER_NEGATIVE

HeldConditions = Annotated[
    dict[ConditionId, values.Duration | None], Field(max_length=limits.MAX_CONDITIONS)
]
UseCounts = Annotated[dict[AbilityId, values.Uses], Field(max_length=limits.MAX_ABILITIES)]
Cooldowns = Annotated[dict[AbilityId, values.Rounds], Field(max_length=limits.MAX_ABILITIES)]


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
    `conditions` has those given, and `lifted` those taken away.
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
