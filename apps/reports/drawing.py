"""What the charts and the map share. Their markup is made by `element` and nothing else.

A template for each shape would be many times slower.
"""

import math
from functools import lru_cache
from html import escape
from itertools import starmap

from django.utils.safestring import SafeString

from apps.reports.names import Names

_ALWAYS_EMPTY = frozenset({"circle", "line", "path", "rect"})


def element(tag: str, *children: str, **attributes: str | float | None) -> SafeString:
    """An SVG or HTML element. Text is escaped, and other elements are kept as they are.

    `class_` stands for class, and `text_anchor` for text-anchor. None leaves an attribute out.
    """
    opening = tag + "".join(starmap(_attribute, attributes.items()))
    if tag in _ALWAYS_EMPTY:
        return SafeString(f"<{opening}/>")
    content = [child if isinstance(child, SafeString) else escape(child) for child in children]
    return SafeString(f"<{opening}>{''.join(content)}</{tag}>")


@lru_cache(maxsize=4096, typed=True)
def _attribute(keyword: str, value: str | float | None) -> str:
    if value is None:
        return ""
    name = keyword.rstrip("_").replace("_", "-")
    return f' {name}="{escape(str(value))}"'


def side_class(fighter: str, names: Names) -> str:
    return f"side-{names.side(fighter)}"


def round_step(at_least: float) -> float:
    """The least of 1, 2, 5, 10 and so on (or their tenths) that is no less than this."""
    power = 10.0 ** math.floor(math.log10(at_least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= at_least)


def multiples(step: float, lowest: float, highest: float) -> list[float]:
    return [n * step for n in range(math.ceil(lowest / step), math.floor(highest / step) + 1)]
