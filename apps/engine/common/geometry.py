"""Points on the plane are complex numbers: `b - a` is the way from a to b, and `abs` its length."""

from apps.engine.events.base import Point
from apps.engine.numbers import as_written

EAST = 1 + 0j

STOPS_SHORT = 1
"""Metres. One who goes toward a fighter, or is pulled by it, comes no nearer (A6, G10)."""

SAME_SPOT = 1e-9
"""Metres. A smaller gap is float noise, whose direction means nothing."""

SLACK = 1e-5
"""Metres. Ranges are inclusive (F4), also for positions that were rounded to be written down."""


def vector(position: tuple[float, float]) -> complex:
    return complex(*position)


def within(distance: float, limit: float) -> bool:
    return distance <= limit + SLACK


def away(gap: complex) -> complex:
    """The direction of `gap`. From the very same spot, away is east (F4)."""
    length = abs(gap)
    return gap / length if length > SAME_SPOT else EAST


def toward(origin: complex, goal: complex, limit: float) -> complex:
    """Where one gets on the way to `goal`, going at most `limit` metres."""
    way = goal - origin
    return goal if within(abs(way), limit) else origin + away(way) * limit


def shown(metres: float) -> float:
    """To the millimetre, which is all that an event needs."""
    return as_written(round(metres * 1000) / 1000)


def shown_point(point: complex) -> Point:
    return shown(point.real), shown(point.imag)
