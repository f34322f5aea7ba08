"""Conditions (C9, G7), and how they are given."""

from typing import Annotated, Literal

from pydantic import Field

from apps.engine import limits
from apps.engine.document import values
from apps.engine.document.amounts import NumberOrFormula
from apps.engine.document.values import ConditionId, Flag, Ids, Model


class Application(Model):
    """A condition that an ability brings. With no `rounds` it has no end."""

    condition: ConditionId
    rounds: values.Duration | None = None
    to: Literal["target", "self"] = "target"


Applications = Annotated[tuple[Application, ...], Field(max_length=limits.MAX_LIST)]


class Sequel(Model):
    """The condition that another gives as it ends."""

    condition: ConditionId
    rounds: values.Duration | None = None


class Condition(Model):
    modifiers: values.StatAmounts = Field(default_factory=dict)
    factors: values.StatFactors = Field(default_factory=dict)
    speed: values.Factor = 1
    mount_speed: values.Speed | None = None
    health_per_round: NumberOrFormula = 0
    forbids: Ids = ()
    incapacitates: Flag = False
    blocks: Flag = False
    breaks_charge: Flag = False
    immune_to: values.ConditionIds = ()
    leads_to: Sequel | None = None
    worsens_to: ConditionId | None = None
