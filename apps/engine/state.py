"""A fighter between rounds. Pages ask here, and get the answers that a round would give."""

from typing import Any, NamedTuple

from apps.engine.common.body import Body
from apps.engine.document import Definitions, Fighter, StateChange
from apps.engine.formulas import Formula, Name

ONE_BY_ONE = ("conditions", "pools", "items")


class PoolLevel(NamedTuple):
    left: float
    maximum: float


class Vitals(NamedTuple):
    health: float
    max_health: float
    is_down: bool


def vitals(state: Fighter, definitions: Definitions) -> Vitals:
    """All three for the price of one."""
    fighter = _at_rest(state, definitions)
    return Vitals(fighter.health, fighter.max_health, fighter.down)


def health(state: Fighter, definitions: Definitions) -> float:
    return _at_rest(state, definitions).health


def max_health(state: Fighter, definitions: Definitions) -> float:
    return _at_rest(state, definitions).max_health


def stat(state: Fighter, definitions: Definitions, key: str) -> float:
    """The stat with all that lasts from round to round, such as conditions (C4)."""
    return _at_rest(state, definitions).stat(key).total


def derived_stats(state: Fighter, definitions: Definitions) -> dict[str, float]:
    fighter = _at_rest(state, definitions)
    return {key: fighter.stat(key).total for key in definitions.rules.derived}


def pools(state: Fighter, definitions: Definitions) -> dict[str, PoolLevel]:
    """All the campaign's pools. One whose maximum is 0 is of no use to this fighter (G3)."""
    fighter = _at_rest(state, definitions)
    maxima = {pool: fighter.maximum(pool) for pool in definitions.rules.pools}
    return {pool: PoolLevel(min(fighter.pools[pool], most), most) for pool, most in maxima.items()}


def item_abilities(state: Fighter, definitions: Definitions) -> set[str]:
    """Those that its items bring, in hand or not, since it may ready one first (G4)."""
    carried = (definitions.items[item] for item, count in state.items.items() if count)
    return {ability for item in carried for ability in item.abilities}


def spent_abilities(state: Fighter, definitions: Definitions) -> set[str]:
    """Those that came with an item that has run out, and that `check` faults for the lack of it."""
    abilities = definitions.abilities
    return {
        key
        for item, count in state.items.items()
        if not count
        for key in definitions.items[item].abilities
        if item in abilities[key].needs or item in abilities[key].consumes
    }


def formula_values(
    formula: Formula,
    state: Fighter,
    definitions: Definitions,
    *,
    target: Fighter | None = None,
    spent: float = 0,
) -> dict[Name, float]:
    """What `formulas.evaluate` and `formulas.example` need to know of these fighters (G1)."""
    user, other = _at_rest(state, definitions), _at_rest(target or state, definitions)
    return {
        name: (other if name.of_target else user).read(name, spent).value for name in formula.names
    }


def is_down(state: Fighter, definitions: Definitions) -> bool:
    return _at_rest(state, definitions).down


def is_unable(state: Fighter, definitions: Definitions) -> bool:
    """Down or incapacitated (C8)."""
    return _at_rest(state, definitions).unable


def uses_left(state: Fighter, definitions: Definitions, ability: str) -> int | None:
    """None if the ability has no limit (H5), or is none of the rule book's."""
    if ability not in definitions.abilities:
        return None
    return definitions.abilities[ability].uses_left(state.used.get(ability, 0))


def within_bounds(state: Fighter, definitions: Definitions) -> Fighter:
    """The state with its health and pools written out, and no higher than their maxima (C6)."""
    state = supplies_in_bounds(state, definitions)
    fighter = _at_rest(state, definitions)
    return state.model_copy(update={"health": min(fighter.health, fighter.max_health)})


def supplies_in_bounds(state: Fighter, definitions: Definitions) -> Fighter:
    """The state with just the campaign's pools, in bounds, and nothing in hand that it lacks."""
    keys: dict[str, Any] = {}
    if state.pools or definitions.rules.pools:
        keys["pools"] = {pool: level.left for pool, level in pools(state, definitions).items()}
    if state.in_hand:
        keys["in_hand"] = tuple(_at_rest(state, definitions).inventory.in_hand)
    return state.model_copy(update=keys)


def changed(state: Fighter, change: StateChange) -> Fighter:
    """Its health may be out of bounds, since a later change may yet raise the maximum."""
    kept = {key: left for key, left in state.conditions.items() if key not in change.lifted}
    replaced = _replacements(change) | {"conditions": kept | change.conditions}
    for key in ("pools", "items"):
        if entries := getattr(change, key):
            replaced[key] = getattr(state, key) | entries
    return state.model_copy(update=replaced)


def only_news(change: StateChange, state: Fighter) -> StateChange:
    """The change without what the state already has. Its `model_fields_set` may be empty."""
    news = {key: each for key, each in _replacements(change).items() if getattr(state, key) != each}
    for key in ONE_BY_ONE:
        if given := dict(getattr(change, key).items() - getattr(state, key).items()):
            news[key] = given
    if lifted := [key for key in change.lifted if key in state.conditions]:
        news["lifted"] = lifted
    return StateChange(**news)


def _replacements(change: StateChange) -> dict[str, Any]:
    keys = change.model_fields_set - {*ONE_BY_ONE, "lifted"}
    return {key: getattr(change, key) for key in keys}


def _at_rest(state: Fighter, definitions: Definitions) -> Body:
    return Body("", state, definitions)
