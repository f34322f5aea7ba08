"""A fighter between rounds. Pages ask here, and get the answers that a round would give."""

from typing import Any

from apps.engine.common.combatant import Combatant
from apps.engine.document import Definitions, Fighter, StateChange


def health(state: Fighter, definitions: Definitions) -> float:
    return _at_rest(state, definitions).health


def max_health(state: Fighter, definitions: Definitions) -> float:
    return _at_rest(state, definitions).max_health


def stat(state: Fighter, definitions: Definitions, key: str) -> float:
    """The stat with all that lasts from round to round, such as conditions (C4)."""
    return _at_rest(state, definitions).stat(key).total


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
    """The state with its health written out, and no higher than its maximum (C6)."""
    fighter = _at_rest(state, definitions)
    return state.model_copy(update={"health": min(fighter.health, fighter.max_health)})


def changed(state: Fighter, change: StateChange) -> Fighter:
    """Its health may be out of bounds, since a later change may yet raise the maximum."""
    kept = {key: left for key, left in state.conditions.items() if key not in change.lifted}
    replaced = _replacements(change) | {"conditions": kept | change.conditions}
    return state.model_copy(update=replaced)


def only_news(change: StateChange, state: Fighter) -> StateChange:
    """The change without what the state already has. Its `model_fields_set` may be empty."""
    news = {key: each for key, each in _replacements(change).items() if getattr(state, key) != each}
    if given := dict(change.conditions.items() - state.conditions.items()):
        news["conditions"] = given
    if lifted := [key for key in change.lifted if key in state.conditions]:
        news["lifted"] = lifted
    return StateChange(**news)


def _replacements(change: StateChange) -> dict[str, Any]:
    keys = change.model_fields_set - {"conditions", "lifted"}
    return {key: getattr(change, key) for key in keys}


def _at_rest(state: Fighter, definitions: Definitions) -> Combatant:
    return Combatant("", state, definitions)
