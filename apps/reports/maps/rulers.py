"""The lines across a map: the master's lettered grid, or else round coordinates."""

import math
from dataclasses import dataclass
from typing import Literal

from apps.common import lengths
from apps.reports.drawing import multiples, round_step
from apps.reports.language import format_number
from apps.reports.maps.frame import GUTTER, WIDTH, Frame
from apps.reports.terrain import Grid, Point

# In the units of the picture.
LEAST_SQUARE = 30
DIGIT_WIDTH = 7
LEAST_ROOM_FOR_A_LABEL = 12


@dataclass(frozen=True)
class Label:
    text: str
    # On its baseline.
    place: Point
    anchor: Literal["start", "middle"] = "middle"


@dataclass(frozen=True)
class Rulers:
    # The side of a square, in metres.
    square: float
    lines: tuple[tuple[Point, Point], ...]
    labels: tuple[Label, ...]


def coordinates(frame: Frame) -> Rulers:
    digits = len(str(round(abs(frame.left) + WIDTH / frame.scale))) + 2
    least = max(1, max(LEAST_SQUARE, digits * DIGIT_WIDTH) / frame.scale)
    square = round_step(lengths.from_metres(least)) * lengths.metres_per_unit()
    lines: list[tuple[Point, Point]] = []
    labels = []
    for east in multiples(square, frame.left, frame.left + WIDTH / frame.scale):
        x = (east - frame.left) * frame.scale
        lines.append(((x, 0), (x, frame.height)))
        if 20 < x < WIDTH - 12:
            labels.append(Label(_coordinate(east), (x, frame.height - 4)))
    for north in multiples(square, frame.top - frame.height / frame.scale, frame.top):
        y = (frame.top - north) * frame.scale
        lines.append(((0, y), (WIDTH, y)))
        if 8 < y < frame.height - 16:
            labels.append(Label(_coordinate(north), (3, y + 3.5), "start"))
    return Rulers(square, tuple(lines), tuple(labels))


def _coordinate(metres: float) -> str:
    return format_number(lengths.from_metres(metres))


def lettered(grid: Grid, frame: Frame) -> Rulers:
    """The labels keep to the frame's edge where the grid runs past it."""
    left, top = frame.place((grid.west, grid.north))
    side = grid.cell * frame.scale
    xs = [left + column * side for column in range(len(grid.columns) + 1)]
    ys = [top + row * side for row in range(grid.rows + 1)]
    lines = [
        *(((x, top), (x, ys[-1])) for x in xs if 0 <= x <= WIDTH),
        *(((left, y), (xs[-1], y)) for y in ys if 0 <= y <= frame.height),
    ]
    stride = math.ceil(LEAST_ROOM_FOR_A_LABEL / side)
    head, edge = max(top, GUTTER) - 3.5, max(left, GUTTER) - GUTTER / 2
    letters = [
        Label(letter, (x + side / 2, head)) for letter, x in zip(grid.columns, xs, strict=False)
    ]
    numbers = [Label(str(row + 1), (edge, ys[row] + side / 2 + 3.5)) for row in range(grid.rows)]
    labels = (each for each in letters[::stride] + numbers[::stride] if frame.shows(each.place))
    return Rulers(grid.cell, tuple(lines), tuple(labels))
