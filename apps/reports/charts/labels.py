"""The words on a timeline's bars. They are HTML, since SVG's text can't end in an ellipsis."""

from dataclasses import dataclass
from typing import Self

from django.utils.safestring import SafeString

from apps.reports.charts.tracks import Deed
from apps.reports.drawing import element

LETTER_WIDTH, PADDING = 6.2, 7
ENOUGH_LETTERS = 10
# A bar narrower than this, in percent of the clock, has its label beside it if that is roomier.
ROOMY_BAR = 11


@dataclass(frozen=True, slots=True)
class Label:
    """`left` and `width` are in percent of the clock."""

    rows: tuple[str, ...]
    left: float
    width: float
    is_beside: bool

    @classmethod
    def of(cls, deed: Deed, left: float, bar: float, room: float) -> Self:
        rows = (deed.action, f"→ {deed.target}") if deed.target else (deed.action,)
        if bar < min(ROOMY_BAR, room - bar):
            return cls(rows, left + bar, room - bar, is_beside=True)
        return cls(rows, left, min(bar, room), is_beside=False)

    @property
    def clock_width_wanted(self) -> float:
        """In pixels, for enough of the label to show."""
        letters = min(max(map(len, self.rows)), ENOUGH_LETTERS)
        return (letters * LETTER_WIDTH + PADDING) * 100 / max(self.width, 1)

    def drawn(self, top: int, height: int) -> SafeString:
        rows = [element("span", row) for row in self.rows]
        words = element("div", *rows, class_="label beside" if self.is_beside else "label")
        left, width = f"{self.left:.2f}%", f"{self.width:.2f}%"
        return element("foreignObject", words, x=left, y=top, width=width, height=height)
