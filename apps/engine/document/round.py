"""The whole round document."""

from typing import Annotated

from pydantic import Field

from apps.engine import limits
from apps.engine.document.abilities import Ability, Condition
from apps.engine.document.declarations import Declaration
from apps.engine.document.fighters import Fighter
from apps.engine.document.rules import Rules
from apps.engine.document.rulings import Rulings
from apps.engine.document.values import Id, Model, Text, Whole

FORMAT = 1


class RoundDocument(Model):
    """The shape alone. `read_document` also checks that the parts fit together."""

    format: Annotated[Whole, Field(ge=FORMAT, le=FORMAT)] = FORMAT
    rules: Rules
    abilities: dict[Id, Ability] = Field(default_factory=dict, max_length=limits.MAX_ABILITIES)
    conditions: dict[Id, Condition] = Field(default_factory=dict, max_length=limits.MAX_CONDITIONS)
    fighters: dict[Id, Fighter] = Field(default_factory=dict, max_length=limits.MAX_FIGHTERS)
    declarations: dict[Id, Declaration] = Field(
        default_factory=dict, max_length=limits.MAX_FIGHTERS
    )
    order: Annotated[tuple[Id, ...], Field(max_length=limits.MAX_FIGHTERS)] | None = None
    rulings: Rulings = Rulings()
    seed: Text = ""
