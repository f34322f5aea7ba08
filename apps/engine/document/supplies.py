"""What fighters spend and carry: pools (G3) and items (G4)."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from apps.engine import limits
from apps.engine.document import values
from apps.engine.document.amounts import NumberOrFormula
from apps.engine.document.values import Amount, Flag, Model
from apps.engine.numbers import clamp, tidy


class Pool(Model):
    recovery: NumberOrFormula = 0
    starts: Literal["full", "empty"] = "full"
    absorbs: Flag = False


class Spend(Model):
    """A further cost, whose amount the player chooses."""

    pool: values.PoolId
    least: Amount = 0
    most: Amount = limits.MAX_NUMBER

    @model_validator(mode="after")
    def _ascends(self) -> Self:
        if self.least > self.most:
            raise ValueError("the least can't be more than the most")
        return self

    def amount(self, chosen: float | None) -> float:
        return tidy(clamp(chosen or 0, self.least, self.most))


class Item(Model):
    """It brings its `abilities` to a sheet. A round needs only those that are used."""

    held: Flag = False
    modifiers: values.StatAmounts = Field(default_factory=dict)
    factors: values.StatFactors = Field(default_factory=dict)
    abilities: Annotated[tuple[values.AbilityId, ...], Field(max_length=limits.MAX_LIST)] = ()
