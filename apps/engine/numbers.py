"""Arithmetic that gives the answers a master gets on paper.

Floats can't hold 0.1, so every sum that is compared or written down is first rounded to a
millionth. Then 0.1 + 0.2 is 0.3, and ties are ties.
"""

import math

from apps.engine import limits

DECIMALS = 6

_NOISE: float = 0.5 / 10**DECIMALS


def tidy(value: float) -> float:
    """Drop the float noise. A whole value becomes an `int`, which JSON writes without `.0`."""
    whole = int(value)
    if whole == value:
        return whole
    rounded = round(value, DECIMALS)
    return int(rounded) if rounded.is_integer() else rounded


def as_written(value: float) -> float:
    """The very same number, as an `int` if it is whole."""
    whole = int(value)
    return whole if whole == value else value


def round_down(value: float) -> int:
    return math.floor(value + _NOISE)


def clamp(value: float, lowest: float, highest: float) -> float:
    return max(lowest, min(value, highest))


def within_limit(value: float) -> float:
    return clamp(value, -limits.MAX_NUMBER, limits.MAX_NUMBER)


def to_milliseconds(seconds: float) -> int:
    """Rounded half up."""
    return math.floor(seconds * 1000 + 0.5 + _NOISE)


def to_seconds(milliseconds: int) -> float:
    return milliseconds / 1000 if milliseconds % 1000 else milliseconds // 1000
