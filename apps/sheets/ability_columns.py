"""An ability's columns, in the order of an export. Those of its numbers come from its keys."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from django.utils import translation
from django_stubs_ext import StrOrPromise

from apps.engine.document import Ability
from apps.engine.limits import MAX_LIST
from apps.ruleset import kinds, units
from apps.ruleset.keys.ability import ABILITY
from apps.sheets import limits, quantities, words
from apps.sheets.amounts import Formula
from apps.sheets.cells import Cell, Choice, Dice, Distance, Flag, Name, Number, Text
from apps.sheets.checks import Degrees, Side
from apps.sheets.lists import (
    Application,
    ConditionName,
    DamageTypeName,
    ListedName,
    Scaling,
    Several,
    StatName,
)
from apps.sheets.supplies import ITEM_COUNTS, ByName, Costs, ItemName, PoolName

_NAME = (
    "Name|Название|Nome|ability name|имя|наименование|ability|способность|abilità|spell"
    "|заклинание|incantesimo|умение|weapon|оружие|arma"
)
_COMMON = "Common|Общая|Comune|everyone|everyone can use it|для всех|per tutti"

_UNITS = {
    units.POINTS: quantities.POINTS,
    units.BONUS: quantities.POINTS,
    units.TIMES: quantities.TIMES,
    units.SECONDS: quantities.SECONDS,
    units.METRES: quantities.METRES,
    units.SPEED: quantities.SPEED,
    units.ROUNDS: quantities.ROUNDS,
    units.TURNS: quantities.ROUNDS,
}
# An ability may be one of the table's own, so its name is looked up when the rows are compared.
_NAMES = {
    "condition": ConditionName(),
    "stat": StatName(),
    "pool": PoolName(),
    "item": ItemName(),
    "ability": ListedName(),
    "creature": ListedName(),
}
# The keys that people write in more ways than their kind's cell reads.
_OWN_CELLS: dict[str, Cell[Any]] = {
    "range": Distance(),
    "teleport_range": Distance(),
    "check.attack": Side(),
    "check.against": Side(),
    "check.degrees": Degrees(),
    "damage_type": DamageTypeName(),
    "costs": Costs(PoolName(), Number()),
    "restores": ByName(PoolName(), Formula()),
    "consumes": ITEM_COUNTS,
    "applies": Several(Application(), MAX_LIST),
    "scaling": Several(Scaling(), MAX_LIST),
}


class ColumnKind(NamedTuple):
    cell: Cell[Any]
    headings: str
    """As a line of `words.Words`."""


@cache
def ability_columns() -> dict[str, ColumnKind]:
    keys = [ABILITY.by_name[name] for name in Ability.model_fields if name in ABILITY.by_name]
    return {
        "name": ColumnKind(Name(), _NAME),
        "aliases": ColumnKind(Several(ListedName(), limits.MAX_ALIASES), words.ALIASES),
        "common": ColumnKind(Flag(), _COMMON),
        **{name: column for key in keys for name, column in columns_of(key, key.name)},
        "description": ColumnKind(Text(limits.MAX_ABILITY_DESCRIPTION_LENGTH), words.DESCRIPTION),
    }


@cache
def ability_headings() -> words.Words:
    return words.Words({name: column.headings for name, column in ability_columns().items()})


def columns_of(key: kinds.Key, name: str) -> Iterator[tuple[str, ColumnKind]]:
    if isinstance(key, kinds.Group):
        for inner in key.keys:
            yield from columns_of(inner, f"{name}.{inner.name}")
    else:
        cell = _OWN_CELLS.get(name) or _cell(key)
        yield name, ColumnKind(cell, key.headings or _in_each_language(key.label))


def _cell(key: kinds.Key) -> Cell[Any]:
    match key:
        case kinds.Formula():
            return Formula(_UNITS[key.unit])
        case kinds.Number():
            return Number(_UNITS[key.unit])
        case kinds.Flag():
            return Flag()
        case kinds.Dice():
            return Dice()
        case kinds.Choice():
            lines = {
                value: option.spellings or _in_each_language(option.label)
                for value, option in key.options.items()
            }
            return Choice(words.Words(lines))
        case kinds.Tags():
            return Several(ListedName(), MAX_LIST)
        case kinds.Pick():
            return _NAMES[key.among.kind]
        case kinds.Ticks():
            return Several(_NAMES[key.among.kind], MAX_LIST)
    raise TypeError(f"“{key.name}” needs a cell of its own.")


def _in_each_language(label: StrOrPromise) -> str:
    translated = []
    for language in words.LANGUAGES:
        with translation.override(language):
            translated.append(str(label))
    return "|".join(translated)
