"""What the charts and the map share. They are built as strings, which is many times faster than
a template per shape, so every text that goes into them must pass through `escape`."""

import math
from html import escape

from apps.reports.names import Names


def side_class(fighter: str, names: Names) -> str:
    return f"side-{escape(names.side(fighter))}"


def shortened(text: str, length: int) -> str:
    """Keep the end too, as numbered copies of a character differ only there."""
    if len(text) <= length:
        return text
    return f"{text[: length - 4].rstrip()}…{text[-3:]}"


def round_step(at_least: float) -> float:
    """The least of 1, 2, 5, 10 and so on (or their tenths) that is no less than this."""
    power = 10.0 ** math.floor(math.log10(at_least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= at_least)


def multiples(step: float, lowest: float, highest: float) -> list[float]:
    return [n * step for n in range(math.ceil(lowest / step), math.floor(highest / step) + 1)]
