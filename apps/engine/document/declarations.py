"""What a player declares for one round."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from apps.engine import limits
from apps.engine.document import values
from apps.engine.document.statuses import ShortText
from apps.engine.document.values import (
    AbilityId,
    FighterId,
    Flag,
    Id,
    Metres,
    Model,
    Position,
    Text,
)


def counter_id(defence_step: str) -> str:
    """The id that a defence step's counter has, in rulings and in the outcome (G8)."""
    return f"{defence_step}-counter"


class Step(Model):
    """`use` is an ability's id or a built-in step. In JSON, `charged` is `for`."""

    id: Id
    use: AbilityId
    target: FighterId | None = None
    to: Position | None = None
    text: Text | None = None
    seconds: values.WaitSeconds | None = None
    toward: FighterId | None = None
    away: FighterId | None = None
    metres: Metres | None = None
    medium: values.Medium | None = None
    charged: AbilityId | None = Field(default=None, alias="for")
    also: Annotated[tuple[FighterId, ...], Field(max_length=limits.MAX_TARGETS - 1)] = ()
    fallback: FighterId | None = None
    claims_unnoticed: Flag = False
    spend: values.Number | None = None
    items: values.ItemIds = ()
    answers: Annotated[tuple[values.AttackId, ...], Field(max_length=limits.MAX_FIGHTERS)] = ()

    def meets(self, attack: str, attacker: str) -> bool:
        """As a defence, whether it is meant for the attack step with that id (G8)."""
        return not self.answers or attack in self.answers or attacker in self.answers


Steps = Annotated[tuple[Step, ...], Field(max_length=limits.MAX_STEPS)]


class Movement(Model):
    """One of `to`, `direction`, `toward`, `away`, or `keep` with `from` (here `keep_from`)."""

    pace: values.Pace = "normal"
    to: Position | None = None
    direction: Position | None = None
    toward: FighterId | None = None
    away: FighterId | None = None
    metres: Metres | None = None
    keep: Metres | None = None
    keep_from: FighterId | None = Field(default=None, alias="from")

    @model_validator(mode="after")
    def _goes_one_way(self) -> Self:
        if [self.to, self.direction, self.toward, self.away, self.keep].count(None) != 4:
            raise ValueError("a movement takes exactly one of to, direction, toward, away and keep")
        if self.metres is not None and (self.to is not None or self.keep is not None):
            raise ValueError("only direction, toward and away take metres")
        if (self.keep is None) != (self.keep_from is None):
            raise ValueError("keep and from go together")
        if self.direction == (0, 0):
            raise ValueError("a direction can't be zero")
        return self


class Trigger(Model):
    """A response's `when` (T11)."""

    event: values.TriggerEvent
    by: FighterId | None = None
    target: FighterId | None = None
    ability: AbilityId | None = None
    metres: Metres | None = None
    text: Text | None = None


class Response(Model):
    id: Id
    when: Trigger
    steps: Steps = ()
    movement: Movement | None = None
    priority: values.Priority | None = None
    instead: Flag = False


class Declaration(Model):
    steps: Steps = ()
    invest: Annotated[dict[values.StatId, values.Points], Field(max_length=limits.MAX_STATS)] = (
        Field(default_factory=dict)
    )
    alert: Flag = False
    conceal: Literal["stealth", "sneaking", "both"] | None = None
    responses: Annotated[tuple[Response, ...], Field(max_length=limits.MAX_RESPONSES)] = ()
    movement: Movement | None = None
    intent: ShortText = ""

    def all_steps(self) -> Iterator[Step]:
        """The plan's steps, then each response's."""
        yield from self.steps
        for response in self.responses:
            yield from response.steps
