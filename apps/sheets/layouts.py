"""The kinds of table: the columns that each may have, and the row that they make."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from django.utils.translation import gettext as _

from apps.engine import limits as engine_limits
from apps.engine.document import Ability, Defence, Fighter, Item
from apps.engine.stats import NEVER_NEGATIVE
from apps.ruleset.keys.ability.supplies import ITEM_KEYS, LEAST_ABOVE_MOST, POOL_KEYS
from apps.ruleset.keys.slots import SLOTS
from apps.sheets import limits, words
from apps.sheets.ability_columns import ability_columns, ability_headings
from apps.sheets.amounts import is_bare_dice
from apps.sheets.bounds import out_of_bounds
from apps.sheets.cells import Cell, Flag, Name, NpcFlag, Number, Text
from apps.sheets.choices import Choices
from apps.sheets.lists import AbilityName, ListedName, PlayerName, Several, StatName
from apps.sheets.quantities import SECONDS
from apps.sheets.rows import (
    STAT,
    AbilityRow,
    CharacterRow,
    ItemRow,
    Row,
    Spec,
    flat,
    unflat,
    with_prefix,
)
from apps.sheets.supplies import ITEM_COUNTS, ByName, ItemName
from apps.sheets.vocabulary import Vocabulary

AnyRow = TypeVar("AnyRow", bound=Row)
Cells = dict[str, Cell[Any]]

DICE_COLUMNS = {"damage": "damage_dice", "accuracy": "accuracy_dice"}
"""Dice typed in the first of each pair belong to the second."""

_STAT_MARK = "stat: "
_SLOTS = words.Words({slot: option.spellings for slot, option in SLOTS.items()})


class TableLayout(ABC, Generic[AnyRow]):
    """Columns are known by keys. `values` are by key too, and leave empty cells out."""

    headings: words.Words
    cells: Cells

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def key(self, heading: str) -> str | None:
        key = self.headings.key(heading)
        return key if key in self.cells else None

    def heading(self, key: str) -> str:
        return self.headings.word(key)

    def spellings(self, key: str) -> list[str]:
        """The column's usual headings, the most exact first."""
        return self.headings.spellings[key]

    def key_of_cell(self, key: str, text: str) -> str:
        """What a cell holds, which is not always what its column does."""
        return key

    def columns_given(self, read_as: Mapping[str, str]) -> frozenset[str]:
        """What a row gives, from the key that each of its columns was read as."""
        return frozenset(read_as)

    def implied(self, heading_of_names: str, choices: Choices) -> Spec:
        """The values of every row that doesn't say otherwise."""
        return {}

    @abstractmethod
    def faults(self, values: Spec) -> dict[str, str]:
        """Why the engine would refuse these values, by column."""

    @abstractmethod
    def row(self, values: Spec, number: int, columns: frozenset[str]) -> AnyRow: ...

    @abstractmethod
    def values(self, row: AnyRow) -> Spec: ...


class CharacterLayout(TableLayout[CharacterRow]):
    headings = words.CHARACTER_HEADINGS

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.cells = {
            "name": Name(),
            "aliases": Several(ListedName(), limits.MAX_ALIASES),
            "npc": NpcFlag(),
            **{STAT + key: Number() for key in vocabulary.stat_keys},
            STAT + "reaction": Number(SECONDS),
            "abilities": Several(AbilityName(), engine_limits.MAX_ABILITIES),
            "items": ITEM_COUNTS,
            "in_hand": Several(ItemName(), engine_limits.MAX_LIST),
            "description": Text(),
            "player": PlayerName(),
        }
        if not vocabulary.items:
            del self.cells["items"], self.cells["in_hand"]

    def key(self, heading: str) -> str | None:
        key = super().key(heading)
        if key and (heading in self.spellings(key)[:3] or not self.vocabulary.own_stat(heading)):
            return key
        stat = self.vocabulary.stat(heading.removeprefix(_STAT_MARK))
        return stat and STAT + stat

    def heading(self, key: str) -> str:
        if not key.startswith(STAT):
            return super().heading(key)
        name = self.vocabulary.stat_name(key.removeprefix(STAT))
        return name if self.key(name) == key else _STAT_MARK + name

    def spellings(self, key: str) -> list[str]:
        if not key.startswith(STAT):
            return super().spellings(key)
        stat = key.removeprefix(STAT)
        return [self.vocabulary.stats.get(stat, stat), *words.STATS.spellings.get(stat, [])]

    def implied(self, heading_of_names: str, choices: Choices) -> Spec:
        return {"npc": True} if choices.is_bestiary or words.MONSTERS.key(heading_of_names) else {}

    def faults(self, values: Spec) -> dict[str, str]:
        stats = with_prefix(STAT, values)
        negative = [key for key in NEVER_NEGATIVE if stats.get(key, 0) < 0]
        others = {key: value for key, value in stats.items() if key not in negative}
        state = {"stats": others, "items": values.get("items", {})}
        return out_of_bounds(Fighter, state, values) | {
            STAT + key: _("The least allowed is %(limit)s.") % {"limit": 0} for key in negative
        }

    def row(self, values: Spec, number: int, columns: frozenset[str]) -> CharacterRow:
        return CharacterRow(
            **_shared_fields(values),
            npc=values.get("npc", False),
            player=values.get("player"),
            stats=with_prefix(STAT, values),
            abilities=tuple(dict.fromkeys(values.get("abilities", ()))),
            items=values.get("items", {}),
            in_hand=tuple(dict.fromkeys(values.get("in_hand", ()))),
            number=number,
            columns=columns,
        )

    def values(self, row: CharacterRow) -> Spec:
        return vars(row) | {STAT + key: value for key, value in row.stats.items()}


class AbilityLayout(TableLayout[AbilityRow]):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.headings = ability_headings()
        self.cells = {key: column.cell for key, column in ability_columns().items()}
        # Many a table from elsewhere has this column, which means nothing without the option.
        if vocabulary.damage_types is not None and not vocabulary.damage_types:
            del self.cells["damage_type"]
        for section, names in ((POOL_KEYS, vocabulary.pools), (ITEM_KEYS, vocabulary.items)):
            unused = () if names else [key.name for key in section.keys]
            self.cells = {
                key: cell for key, cell in self.cells.items() if key.partition(".")[0] not in unused
            }

    def key(self, heading: str) -> str | None:
        """A column that is headed with the only pool's name has the costs."""
        is_the_pool = [self.vocabulary.own_stat(heading)] == list(self.vocabulary.pools)
        is_usual = (key := super().key(heading)) and heading in self.spellings(key)[:3]
        return "costs" if is_the_pool and not is_usual else key

    def key_of_cell(self, key: str, text: str) -> str:
        if key in DICE_COLUMNS and is_bare_dice(text, self.vocabulary):
            return DICE_COLUMNS[key]
        return "slot" if key == "time" and _SLOTS.key(text) else key

    def columns_given(self, read_as: Mapping[str, str]) -> frozenset[str]:
        """A number replaces dice and dice a number, but "1 action" says nothing of seconds."""
        pairs = [(key, dice) for key, dice in DICE_COLUMNS.items() if key in read_as]
        return frozenset(read_as.values()).union(*pairs)

    def faults(self, values: Spec) -> dict[str, str]:
        return _spending_faults(values) or out_of_bounds(Ability, _spec(values), values)

    def row(self, values: Spec, number: int, columns: frozenset[str]) -> AbilityRow:
        spec = _spec(values)
        if "kind" not in spec and (spec.get("damage") or "damage_dice" in spec):
            spec = {"kind": "attack", **spec}
            columns |= {"kind"}
        elif spec.get("kind") != "attack" and Defence(**spec.get("defence", {})) != Defence():
            spec |= {"kind": "defence"}
            columns |= {"kind"}
        return AbilityRow(
            **_shared_fields(values),
            common=values.get("common", False),
            spec=spec,
            number=number,
            columns=columns,
        )

    def values(self, row: AbilityRow) -> Spec:
        # With no kind, whatever deals damage would be read back as an attack.
        deals_damage = row.spec.get("damage") or row.spec.get("damage_dice")
        return vars(row) | ({"kind": "action"} if deals_damage else {}) | flat(row.spec)


class ItemLayout(TableLayout[ItemRow]):
    headings = words.ITEM_HEADINGS

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.cells = {
            "name": Name(),
            "held": Flag(),
            "modifiers": ByName(StatName(), Number()),
            "factors": ByName(StatName(), Number(), sign=" ×"),
            "abilities": Several(AbilityName(), engine_limits.MAX_LIST),
            "description": Text(limits.MAX_ABILITY_DESCRIPTION_LENGTH),
        }

    def faults(self, values: Spec) -> dict[str, str]:
        return out_of_bounds(Item, self._spec(values), values)

    def row(self, values: Spec, number: int, columns: frozenset[str]) -> ItemRow:
        spec = self._spec(values)
        return ItemRow(**_shared_fields(values), spec=spec, number=number, columns=columns)

    def values(self, row: ItemRow) -> Spec:
        return vars(row) | row.spec

    def _spec(self, values: Spec) -> Spec:
        return {key: values[key] for key in Item.model_fields if values.get(key)}


def _spending_faults(values: Spec) -> dict[str, str]:
    """The engine would blame all of `spend`, which is no column."""
    spend = with_prefix("spend.", values)
    if "pool" not in spend:
        return {f"spend.{key}": _("Name the pool that is spent, too.") for key in spend}
    if "least" in spend and "most" in spend and spend["least"] > spend["most"]:
        return {"spend.least": str(LEAST_ABOVE_MOST)}
    return {}


def _shared_fields(values: Spec) -> Spec:
    return {
        "name": values["name"],
        "aliases": tuple(values.get("aliases", ())),
        "description": values.get("description", ""),
    }


def _spec(values: Spec) -> Spec:
    return {key: value for key, value in unflat(values).items() if key in Ability.model_fields}
