"""The charts' symbols. Each has a shape of its own, so that colour is never the only signal."""

from collections.abc import Collection
from html import escape

from apps.reports.language import pgettext_lazy
from apps.reports.outcomes import OUTCOMES

SHAPES = {
    "hit": '<circle r="4.5"/>',
    "miss": '<circle r="4"/>',
    "blocked": '<path d="M-4 -4h8v4l-4 5l-4 -5z"/>',
    "done": '<path d="M-4 0l3 3l5 -7"/>',
    "failed": '<path d="M-4 0h8"/>',
    "cancelled": '<path d="M-4 -4l8 8m0 -8l-8 8"/>',
    "trigger": '<path d="M1.5 -5l-5 6h3l-1 4l5 -6h-3z"/>',
    "reaction": '<path d="M0 -3.5l3.5 3.5l-3.5 3.5l-3.5 -3.5z"/>',
    "struck": '<path d="M-4 -3.5h8l-4 7z"/>',
    "down": '<circle r="5"/><path d="M-3.5 3.5l7 -7"/>',
}
# Timeline's legend also explains its bars and lines.
SAMPLES = SHAPES | {
    "response": '<rect x="-7" y="-5" width="14" height="10" rx="2"/>',
    "flight": '<path d="M-7 0h14"/>',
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


def draw_mark(kind: str, x: str, y: float, tip: str = "") -> str:
    """An inner <svg>, since only that can be placed by a percentage and keep its size."""
    title = f"<title>{escape(tip)}</title>" if tip else ""
    return f'<svg class="mark {kind}" x="{x}" y="{y}">{title}{SHAPES[kind]}</svg>'


def legend(kinds: Collection[str]) -> str:
    entries = "".join(
        f'<li><svg class="mark {kind}" viewBox="-8 -8 16 16">{SAMPLES[kind]}</svg>'
        f"{escape(str(meaning))}</li>"
        for kind, meaning in MEANINGS.items()
        if kind in kinds
    )
    return f'<ul class="chart-legend" aria-hidden="true">{entries}</ul>'
