"""The whole round document."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from apps.engine import limits
from apps.engine.document.abilities import Ability
from apps.engine.document.conditions import Condition
from apps.engine.document.declarations import Declaration
from apps.engine.document.fighters import Fighter
from apps.engine.document.rules import Rules
from apps.engine.document.rulings import Rulings
from apps.engine.document.supplies import Item
from apps.engine.document.values import FighterId, Id, Model, Text, Whole

FORMAT = 1
OLDEST_FORMAT = 1


class Definitions(Model):
    """What the rule book says: all that it takes to make sense of a fighter's state."""

    rules: Rules
    abilities: dict[Id, Ability] = Field(default_factory=dict, max_length=limits.MAX_ABILITIES)
    conditions: dict[Id, Condition] = Field(default_factory=dict, max_length=limits.MAX_CONDITIONS)
    items: dict[Id, Item] = Field(default_factory=dict, max_length=limits.MAX_ITEMS)

    def abilities_for(self, used: Iterable[str]) -> dict[str, Ability]:
        """What a round's document must hold if these are used: they, and their counters (G8)."""
        needed = self.abilities.keys() & set(used)
        pending = list(needed)
        while pending:
            counter = self.abilities[pending.pop()].defence.counter
            if counter is not None and counter in self.abilities and counter not in needed:
                needed.add(counter)
                pending.append(counter)
        return {key: ability for key, ability in self.abilities.items() if key in needed}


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
