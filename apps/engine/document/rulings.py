"""The master's decisions (C10)."""

from typing import Annotated, Literal

from pydantic import Field

from apps.engine import limits
from apps.engine.document import values
from apps.engine.document.abilities import Ability
from apps.engine.document.fighters import Charge, Cooldowns, HeldConditions, UseCounts
from apps.engine.document.values import FighterId, Flag, Id, Model, Number


class StepRuling(Model):
    """In JSON, `rewrite` is `as`. Only the ability keys that it was given count."""

    outcome: Literal["hit", "miss", "cancelled"] | None = None
    damage: values.Amount | None = None
    accuracy: Number = 0
    evasion: Number = 0
    notice: values.Notice | None = None
    target: FighterId | None = None
    waive: Flag = False
    rewrite: Ability | None = Field(default=None, alias="as")


class ResponseRuling(Model):
    """An `at` of null means never; left out, it means that the master has yet to rule."""

    priority: values.Priority | None = None
    at: values.Seconds | None = None

    @property
    def settles_circumstance(self) -> bool:
        return "at" in self.model_fields_set


class ClosingState(Model):
    """The keys given replace the closing state's. A `charging` of null takes the charge away."""

    health: values.Amount | None = None
    at: values.Position | None = None
    conditions: HeldConditions | None = None
    charging: Charge | None = None
    revealed: Flag | None = None
    covert: Flag | None = None
    used: UseCounts | None = None
    cooldowns: Cooldowns | None = None


class FighterRuling(Model):
    modifiers: values.StatAmounts = Field(default_factory=dict)
    alert: Flag | None = None
    after: ClosingState | None = None


class Rulings(Model):
    length: values.RoundSeconds | None = None
    stop_at: values.RoundSeconds | None = None
    steps: dict[Id, StepRuling] = Field(default_factory=dict)
    responses: dict[Id, ResponseRuling] = Field(default_factory=dict)
    fighters: Annotated[dict[FighterId, FighterRuling], Field(max_length=limits.MAX_FIGHTERS)] = (
        Field(default_factory=dict)
    )
