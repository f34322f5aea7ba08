"""The part of the ground that a map shows, and its grid."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from apps.reports.drawing import multiples, round_step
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
        return round_step(max(1, max(LEAST_SQUARE, digits * DIGIT_WIDTH) / self.scale))

    def place(self, at: Point) -> Point:
        """North is up, while the picture's y runs down."""
        return (at[0] - self.left) * self.scale, (self.top - at[1]) * self.scale

    def grid(self) -> str:
        square, lines, labels = self.square, [], []
        for east in multiples(square, self.left, self.left + WIDTH / self.scale):
            x = (east - self.left) * self.scale
            lines.append(f"M{x:.1f} 0v{self.height}")
            if 20 < x < WIDTH - 12:
                labels.append(
                    f'<text x="{x:.1f}" y="{self.height - 4}" text-anchor="middle">'
                    f"{format_number(east)}</text>"
                )
        for north in multiples(square, self.top - self.height / self.scale, self.top):
            y = (self.top - north) * self.scale
            lines.append(f"M0 {y:.1f}h{WIDTH}")
            if 8 < y < self.height - 16:
                labels.append(f'<text x="3" y="{y + 3.5:.1f}">{format_number(north)}</text>')
        return f'<path class="rule" d="{"".join(lines)}"/><g class="scale">{"".join(labels)}</g>'
