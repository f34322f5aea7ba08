"""How fast a fighter goes (T14, C9, F4)."""

from apps.engine import limits
from apps.engine.common.combatant import Combatant
from apps.engine.document import Rules
from apps.engine.document.values import Pace
from apps.engine.numbers import clamp, tidy


def speed(fighter: Combatant, pace: Pace, rules: Rules) -> float:
    """In metres a second."""
    paces = {"normal": rules.pace_normal, "fast": rules.pace_fast, "careful": rules.pace_careful}
    metres = _own_or_mounted(fighter, rules) * paces[pace] * fighter.speed_factor
    return tidy(clamp(metres, 0, limits.MAX_SPEED))


def _own_or_mounted(fighter: Combatant, rules: Rules) -> float:
    mounts = [c.mount_speed for c in fighter.conditions.values() if c.mount_speed is not None]
    if not mounts:
        return rules.base_speed + rules.speed_per_strength * fighter.stat("strength").total
    control = rules.riding_base + rules.riding_per_point * fighter.stat("riding").total
    return max(mounts) * min(control, rules.riding_limit)
