"""How attacks are judged (G5, G6), and what meets them (G7, G8)."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, Strict

from apps.engine import limits
from apps.engine.document import values
from apps.engine.document.amounts import NumberOrFormula
from apps.engine.document.conditions import Applications
from apps.engine.document.values import Factor, Flag, Model, Number, StatId


def _ascending(span: tuple[float | None, float | None]) -> tuple[float | None, float | None]:
    least, most = span
    if least is not None and most is not None and least > most:
        raise ValueError("the least can't be more than the most")
    return span


Span = Annotated[tuple[Number | None, Number | None], AfterValidator(_ascending)]
DegreeName = Annotated[str, Strict(), Field(min_length=1, max_length=limits.MAX_ID_LENGTH)]


class Degree(Model):
    """A critical, a fumble, a save, or a row of a table. Its spans are inclusive."""

    name: DegreeName
    margin: Span | None = None
    natural: Span | None = None
    outcome: Literal["hit", "miss"] | None = None
    factor: Factor | None = None
    applies: Applications = ()

    @property
    def is_for_hits(self) -> bool:
        """Whole damage or more is no reward for a miss, unless the degree says that it misses."""
        return self.outcome is None and self.factor is not None and self.factor >= 1


class AttackCheck(Model):
    """With no `attack` or `against`, the accuracy and evasion stats are compared."""

    attack: NumberOrFormula | None = None
    against: NumberOrFormula | None = None
    ties: Literal["attacker", "target"] = "attacker"
    always: Flag = False
    degrees: Annotated[tuple[Degree, ...], Field(max_length=limits.MAX_LIST)] = ()

    def under(self, own: "AttackCheck | None") -> Self:
        """The campaign's check with the keys that an ability's `own` gives."""
        if own is None:
            return self
        return self.model_copy(update=own.given())


class DamageType(Model):
    """An `armour` of null means that none helps. `resistance` is read as a percentage."""

    armour: StatId | None = "armour"
    resistance: StatId | None = None


class Defence(Model):
    against: NumberOrFormula | None = None
    factor: Factor = 1
    counter: values.AbilityId | None = None
    counter_on: Literal["miss", "hit", "any"] = "miss"
    covers: Flag = False
