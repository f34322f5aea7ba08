"""The words on a timeline's bars. They are HTML, since SVG's text can't end in an ellipsis."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from django.utils.safestring import SafeString

from apps.reports.drawing import element

LETTER_WIDTH, PADDING = 6.2, 7
ENOUGH_LETTERS = 16
# A bar narrower than this, in percent of the clock, has its label beside it if that is roomier.
ROOMY_BAR = 11
SHORT_NAME = 12


def short_names(names: Iterable[str]) -> dict[str, str]:
    """A long name goes by a word that tells it from the others, with a copy's number if any."""
    words = {name: _words_of(name) for name in names}
    uses = Counter(word for each in words.values() for word in set(each))
    telling = {name: [word for word in each if uses[word] == 1] for name, each in words.items()}
    return {
        name: each[0] if each and len(name) > SHORT_NAME else name for name, each in telling.items()
    }


def _words_of(name: str) -> list[str]:
    number = "".join(re.findall(r" [0-9]+$", name))
    words = re.split(r"[\s-]+", name.removesuffix(number))
    # A particle or an initial is nobody's name.
    return [word + number for word in words if len(word) > 3]


@dataclass(frozen=True, slots=True)
class Label:
    """`left` and `width` are in percent of the clock."""

    rows: tuple[str, ...]
    left: float
    width: float
    is_beside: bool

    @classmethod
    def of(cls, action: str, target: str, left: float, bar: float, room: float) -> Self:
        rows = (action, f"→ {target}") if target else (action,)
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
