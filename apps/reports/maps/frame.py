"""The part of the ground that a map shows, and its grid."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString

from apps.common import lengths
from apps.reports.drawing import element, multiples, round_step
from apps.reports.language import format_number

Point = tuple[float, float]

# In the units of the picture, which are pixels in a narrow column.
WIDTH = 300
MARGIN = 36
LEAST_HEIGHT = 130
LEAST_SQUARE = 30
DIGIT_WIDTH = 7
# In metres.
LEAST_SPAN = 6
ROOM_TO_PICK = 12


@dataclass(frozen=True, slots=True)
class Frame:
    """`left` and `top` are in metres, and `scale` is the picture's units to a metre."""

    left: float
    top: float
    scale: float
    height: int

    @classmethod
    def around(cls, points: Sequence[Point], *, tokens: int, roomy: bool) -> "Frame":
        xs, ys = zip(*(points or [(0, 0)]), strict=True)
        room = 2 * ROOM_TO_PICK if roomy else 0
        across, down = max(xs) - min(xs) + room, max(ys) - min(ys) + room
        scale = (WIDTH - 2 * MARGIN) / max(across, down, LEAST_SPAN)
        # A crowd on one spot is spread out, and needs the height for it.
        crowd = min(WIDTH, 2 * MARGIN + 26 * math.sqrt(tokens))
        height = round(max(down * scale + 2 * MARGIN, LEAST_HEIGHT, crowd))
        left = (min(xs) + max(xs) - WIDTH / scale) / 2
        return cls(left, (min(ys) + max(ys) + height / scale) / 2, scale, height)

    @property
    def square(self) -> float:
        """The side of a square of the grid, in metres, with room for its coordinate."""
        digits = len(str(round(abs(self.left) + WIDTH / self.scale))) + 2
        least = max(1, max(LEAST_SQUARE, digits * DIGIT_WIDTH) / self.scale)
        return round_step(lengths.from_metres(least)) * lengths.metres_per_unit()

    def place(self, at: Point) -> Point:
        """North is up, while the picture's y runs down."""
        return (at[0] - self.left) * self.scale, (self.top - at[1]) * self.scale

    def grid(self) -> list[SafeString]:
        square, lines, labels = self.square, [], []
        for east in multiples(square, self.left, self.left + WIDTH / self.scale):
            x = (east - self.left) * self.scale
            lines.append(f"M{x:.1f} 0v{self.height}")
            if 20 < x < WIDTH - 12:
                number, foot = _coordinate(east), self.height - 4
                labels.append(element("text", number, x=f"{x:.1f}", y=foot, text_anchor="middle"))
        for north in multiples(square, self.top - self.height / self.scale, self.top):
            y = (self.top - north) * self.scale
            lines.append(f"M0 {y:.1f}h{WIDTH}")
            if 8 < y < self.height - 16:
                labels.append(element("text", _coordinate(north), x=3, y=f"{y + 3.5:.1f}"))
        rules = element("path", class_="rule", d="".join(lines))
        return [rules, element("g", *labels, class_="scale")]


def _coordinate(metres: float) -> str:
    return format_number(lengths.from_metres(metres))
