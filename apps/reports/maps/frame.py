"""The part of the ground that a map shows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from apps.reports.terrain import Point, Terrain

# In the units of the picture, which are pixels in a narrow column.
WIDTH = 300
MARGIN = 36
LEAST_HEIGHT = 130
MOST_HEIGHT = 400
# For a grid's letters and numbers.
GUTTER = 14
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
        return cls._centred(xs, ys, scale, down * scale + 2 * MARGIN, tokens)

    @classmethod
    def fitting(cls, terrain: Terrain, points: Sequence[Point], *, tokens: int) -> "Frame":
        """The whole terrain, and whatever has strayed off it."""
        (west, north), (east, south) = terrain.corners
        strays = [(x, y) for x, y in points if not (west <= x <= east and south <= y <= north)]
        xs, ys = zip(*terrain.corners, *strays, strict=True)
        margin = MARGIN / 2 if strays else GUTTER if terrain.grid else 0
        across, down = max(xs) - min(xs), max(ys) - min(ys)
        scale = min((WIDTH - 2 * margin) / across, (MOST_HEIGHT - 2 * margin) / down)
        return cls._centred(xs, ys, scale, down * scale + 2 * margin, tokens)

    @classmethod
    def _centred(
        cls, xs: Sequence[float], ys: Sequence[float], scale: float, needed: float, tokens: int
    ) -> "Frame":
        # A crowd on one spot is spread out, and needs the height for it.
        crowd = min(WIDTH, 2 * MARGIN + 26 * math.sqrt(tokens))
        height = round(max(needed, LEAST_HEIGHT, crowd))
        left = (min(xs) + max(xs) - WIDTH / scale) / 2
        return cls(left, (min(ys) + max(ys) + height / scale) / 2, scale, height)

    def place(self, at: Point) -> Point:
        """North is up, while the picture's y runs down."""
        return (at[0] - self.left) * self.scale, (self.top - at[1]) * self.scale

    def shows(self, place: Point) -> bool:
        return -1 <= place[0] <= WIDTH + 1 and -1 <= place[1] <= self.height + 1
