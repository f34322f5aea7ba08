"""The closing state, in the form that the next round's document takes (C1)."""

from typing import Any

from apps.engine import limits
from apps.engine.common.combatant import Combatant
from apps.engine.common.geometry import vector
from apps.engine.common.uses import closing_cooldowns
from apps.engine.common.world import World
from apps.engine.events import PathTravelled
from apps.engine.numbers import clamp, tidy


def closing_state(world: World, fighter: Combatant) -> dict[str, Any]:
    state = fighter.sheet.to_json()
    at = world.ground.position(fighter.id)
    if "at" not in state or at != vector(fighter.sheet.at):
        state["at"] = [_coordinate(at.real), _coordinate(at.imag)]
    state["health"] = fighter.health
    state["conditions"] = dict(sorted(fighter.durations.items()))
    state["charging"] = fighter.charging and fighter.charging.to_json()
    state["revealed"] = fighter.revealed

    # The keys of the house rules appear only where they are in use.
    cooldowns = closing_cooldowns(fighter)
    for key, value in (
        ("used", fighter.used),
        ("cooldowns", cooldowns),
        ("covert", fighter.covert),
    ):
        if value or key in state:
            state[key] = value

    if fighter.ruling.after is not None:
        for key, ruled in fighter.ruling.after.to_json().items():
            if ruled is not None or key == "charging":
                state[key] = ruled
    return state


def record_paths(world: World) -> None:
    rule = "T14" if world.document.rules.system == "timeline" else "A6"
    for fighter in world.fighters:
        points, jumps = world.ground.trail(fighter).polyline()
        if len(points) > 1:
            about = world.log.about(fighter)
            world.log.add(PathTravelled(**about, rule=rule, points=points, jumps=jumps))


def _coordinate(metres: float) -> float:
    return tidy(clamp(metres, -limits.MAX_METRES, limits.MAX_METRES))
