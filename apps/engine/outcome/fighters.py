"""The closing state, in the form that the next round's document takes (C1)."""

from typing import Any

from apps.engine import limits
from apps.engine.common.combatant import Combatant
from apps.engine.common.company import escapes
from apps.engine.common.geometry import vector
from apps.engine.common.uses import closing_cooldowns
from apps.engine.common.world import World
from apps.engine.document import ClosingState, Definitions, Fighter
from apps.engine.events import PathTravelled
from apps.engine.numbers import clamp, tidy
from apps.engine.state import max_health, supplies_in_bounds, within_bounds


def closing_state(world: World, fighter: Combatant) -> Fighter:
    opening = fighter.opening
    state: dict[str, Any] = {
        "health": fighter.health,
        "conditions": dict(sorted(fighter.durations.items())),
        "charging": fighter.charging,
        "revealed": fighter.revealed,
    }
    at = world.ground.position(fighter.id)
    if "at" not in opening.model_fields_set or at != vector(opening.at):
        state["at"] = _coordinate(at.real), _coordinate(at.imag)
    # The keys of the house rules appear only where they are in use.
    optional = {
        "used": fighter.used,
        "cooldowns": closing_cooldowns(fighter),
        "covert": fighter.covert,
        "pools": fighter.pools,
        "initiative": fighter.initiative,
        "fled": opening.fled or escapes(fighter),
        "stays": opening.stays and opening.stays - 1,
    }
    state |= {
        key: each for key, each in optional.items() if each or key in opening.model_fields_set
    }
    if world.document.items:
        state["items"] = dict(sorted(fighter.inventory.counts.items()))
        state["in_hand"] = tuple(fighter.inventory.in_hand)

    closing = opening.model_copy(update=state)
    if fighter.ruling.after is not None:
        closing = _as_ruled(closing, fighter.ruling.after, world.document)
    stayed = "fled" in closing.model_fields_set and not closing.fled
    return closing.without("fled") if stayed else closing


def _as_ruled(closing: Fighter, after: ClosingState, definitions: Definitions) -> Fighter:
    """C10. Health that the master gave stands. Any other falls if the ruling lowers its maximum."""
    given = after.given()
    replaced = {key: each for key, each in given.items() if each is not None or key == "charging"}
    for key in replaced.keys() & {"pools", "items"}:
        replaced[key] = getattr(closing, key) | replaced[key]
    ruled = supplies_in_bounds(closing.model_copy(update=replaced), definitions)
    if after.health is None and max_health(ruled, definitions) < max_health(closing, definitions):
        return within_bounds(ruled, definitions)
    return ruled


def record_paths(world: World) -> None:
    rule = world.system.movement_clause
    for fighter in world.fighters:
        points, jumps = world.ground.trail(fighter).polyline()
        if len(points) > 1:
            about = world.log.about(fighter)
            world.log.add(PathTravelled(**about, rule=rule, points=points, jumps=jumps))


def _coordinate(metres: float) -> float:
    return tidy(clamp(metres, -limits.MAX_METRES, limits.MAX_METRES))
