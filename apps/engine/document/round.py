"""The whole round document."""

from typing import Annotated

from pydantic import Field

from apps.engine import limits
from apps.engine.document.abilities import Ability, Condition
from apps.engine.document.declarations import Declaration
from apps.engine.document.fighters import Fighter
from apps.engine.document.rules import Rules
from apps.engine.document.rulings import Rulings
from apps.engine.document.values import FighterId, Id, Model, Text, Whole

FORMAT = 1
OLDEST_FORMAT = 1


class Definitions(Model):
    """What the rule book says: all that it takes to make sense of a fighter's state."""

    rules: Rules
    abilities: dict[Id, Ability] = Field(default_factory=dict, max_length=limits.MAX_ABILITIES)
    conditions: dict[Id, Condition] = Field(default_factory=dict, max_length=limits.MAX_CONDITIONS)


class RoundDocument(Definitions):
    """The shape alone. `read_document` also checks that the parts fit together."""

    format: Annotated[Whole, Field(ge=OLDEST_FORMAT, le=FORMAT)] = FORMAT
    fighters: dict[Id, Fighter] = Field(default_factory=dict, max_length=limits.MAX_FIGHTERS)
    declarations: dict[FighterId, Declaration] = Field(
        default_factory=dict, max_length=limits.MAX_FIGHTERS
    )
    order: Annotated[tuple[FighterId, ...], Field(max_length=limits.MAX_FIGHTERS)] | None = None
    rulings: Rulings = Rulings()
    seed: Text = ""
