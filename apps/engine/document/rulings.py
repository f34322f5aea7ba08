"""The master's decisions (C10)."""

from typing import Annotated, Any, Literal

from pydantic import Field

from apps.engine import limits
from apps.engine.document import values
from apps.engine.document.abilities import Ability
from apps.engine.document.attack_checks import DegreeName
from apps.engine.document.fighters import (
    Charge,
    Cooldowns,
    HeldConditions,
    InHand,
    ItemCounts,
    UseCounts,
)
from apps.engine.document.statuses import ShortText, Status
from apps.engine.document.values import FighterId, Flag, Id, Model, Number

Rolled = Literal["attack", "against", "accuracy", "damage", "heal"]
Faces = Annotated[tuple[values.GivenFace | None, ...], Field(max_length=limits.MAX_GIVEN_FACES)]


class BlowRuling(Model):
    """For the blows that `target` and `blow` pick, its other keys replace the step's (G12)."""

    target: FighterId | None = None
    blow: values.Blows | None = None
    outcome: Literal["hit", "miss"] | None = None
    degree: DegreeName | None = None
    damage: values.Amount | None = None
    factor: values.Factor | None = None
    rolls: dict[Rolled, Faces] = Field(default_factory=dict)

    def picks(self, target: str, blow: int) -> bool:
        return self.target in (None, target) and self.blow in (None, blow)


_UNRULED = BlowRuling()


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
    factor: values.Factor | None = None
    rolls: dict[Rolled, Faces] = Field(default_factory=dict)
    blows: Annotated[tuple[BlowRuling, ...], Field(max_length=limits.MAX_BLOW_RULINGS)] = ()

    def for_blow(self, target: str, blow: int) -> BlowRuling:
        """All that is ruled on one blow. Each kind of roll is replaced by itself."""
        if not self.model_fields_set:
            return _UNRULED
        outcome = None if self.outcome == "cancelled" else self.outcome
        keys: dict[str, Any] = {"outcome": outcome, "damage": self.damage, "factor": self.factor}
        rolls = self.rolls
        for entry in self.blows:
            if entry.picks(target, blow):
                keys |= entry.given()
                rolls = rolls | entry.rolls
        return _UNRULED.model_copy(update=keys | {"rolls": rolls})


class ResponseRuling(Model):
    """An `at` of null means never; left out, it means that the master has yet to rule."""

    priority: values.Priority | None = None
    at: values.Seconds | None = None

    @property
    def settles_circumstance(self) -> bool:
        return "at" in self.model_fields_set


class ClosingState(Model):
    """The keys given replace the closing state's. A `charging` of null takes the charge away.

    `pools` and `items` replace only those that they name.
    """

    health: values.Amount | None = None
    at: values.Position | None = None
    conditions: HeldConditions | None = None
    charging: Charge | None = None
    revealed: Flag | None = None
    covert: Flag | None = None
    used: UseCounts | None = None
    cooldowns: Cooldowns | None = None
    pools: values.PoolAmounts | None = None
    items: ItemCounts | None = None
    in_hand: InHand | None = None
    fled: Flag | None = None
    status: Status | None = None
    note: ShortText | None = None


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
