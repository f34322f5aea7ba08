"""The words on a timeline's bars. They are HTML, since SVG's text can't end in an ellipsis."""

from dataclasses import dataclass
from html import escape
from typing import Self

from apps.reports.charts.tracks import Deed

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

    def drawn(self, top: int, height: int) -> str:
        rows = "".join(f"<span>{escape(row)}</span>" for row in self.rows)
        return (
            f'<foreignObject x="{self.left:.2f}%" y="{top}" width="{self.width:.2f}%" '
            f'height="{height}"><div class="label{" beside" * self.is_beside}">{rows}</div>'
            "</foreignObject>"
        )
