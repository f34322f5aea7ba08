"""The charts' symbols. Each has a shape of its own, so that colour is never the only signal."""

from collections.abc import Collection

from django.utils.safestring import SafeString

from apps.reports.drawing import element
from apps.reports.language import pgettext_lazy
from apps.reports.outcomes import OUTCOMES

SHAPES = {
    "hit": [element("circle", r=4.5)],
    "miss": [element("circle", r=4)],
    "blocked": [element("path", d="M-4 -4h8v4l-4 5l-4 -5z")],
    "done": [element("path", d="M-4 0l3 3l5 -7")],
    "failed": [element("path", d="M-4 0h8")],
    "cancelled": [element("path", d="M-4 -4l8 8m0 -8l-8 8")],
    "trigger": [element("path", d="M1.5 -5l-5 6h3l-1 4l5 -6h-3z")],
    "reaction": [element("path", d="M0 -3.5l3.5 3.5l-3.5 3.5l-3.5 -3.5z")],
    "struck": [element("path", d="M-4 -3.5h8l-4 7z")],
    "down": [element("circle", r=5), element("path", d="M-3.5 3.5l7 -7")],
}
# Timeline's legend also explains its bars and lines.
SAMPLES = SHAPES | {
    "response": [element("rect", x=-7, y=-5, width=14, height=10, rx=2)],
    "flight": [element("path", d="M-7 0h14")],
}
MEANINGS = {
    **OUTCOMES,
    "flight": pgettext_lazy("chart legend", "in flight"),
    "trigger": pgettext_lazy("chart legend", "response set off"),
    "response": pgettext_lazy("chart legend", "response"),
    "reaction": pgettext_lazy("chart legend", "reaction"),
    "struck": pgettext_lazy("chart legend", "hit taken"),
    "down": pgettext_lazy("health", "down"),
}


def draw_mark(kind: str, x: str, y: float, tip: str = "") -> SafeString:
    """An inner <svg>, since only that can be placed by a percentage and keep its size."""
    title = element("title", tip) if tip else ""
    return element("svg", title, *SHAPES[kind], class_=f"mark {kind}", x=x, y=y)


def legend(kinds: Collection[str]) -> SafeString:
    entries = [
        element("li", _sample(kind), str(meaning))
        for kind, meaning in MEANINGS.items()
        if kind in kinds
    ]
    return element("ul", *entries, class_="chart-legend", aria_hidden="true")


def _sample(kind: str) -> SafeString:
    return element("svg", *SAMPLES[kind], class_=f"mark {kind}", viewBox="-8 -8 16 16")
