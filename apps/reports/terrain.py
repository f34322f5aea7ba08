"""The ground of a scene as its master laid it out: its size, its lettered grid, its landmarks.

The engine knows only points. These are the names that people give them.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from string import ascii_uppercase
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from apps.common.text import fold_words
from apps.engine.limits import MAX_METRES

Point = tuple[float, float]

MOST_LANDMARKS = 40
LONGEST_NAME = 40
MOST_CELLS_EACH_WAY = 52
# In metres.
LEAST_SIDE, MOST_SIDE = 1, 10_000
LEAST_CELL = 0.5
NEARBY = 2
SAME_SPOT = 0.05

_CELL = re.compile(r"([A-Z]{1,2})[\s-]?([0-9]{1,2})")
_CYRILLIC_TWINS = str.maketrans("АВСЕНКМОРТХ", "ABCEHKMOPTX")
_COLUMNS = [*ascii_uppercase, *(f"A{letter}" for letter in ascii_uppercase)]

_Coordinate = Annotated[float, Field(ge=-MAX_METRES, le=MAX_METRES)]
_Side = Annotated[float, Field(ge=LEAST_SIDE, le=MOST_SIDE)]


class _Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Landmark(_Value):
    name: Annotated[str, Field(max_length=LONGEST_NAME, pattern=r"\S")]
    at: Annotated[tuple[_Coordinate, _Coordinate], Field(strict=False)]


@dataclass(frozen=True)
class Grid:
    """Square cells from the north-west corner: letters run east, and numbers south."""

    west: float
    north: float
    cell: float
    columns: Sequence[str]
    rows: int

    def cell_at(self, at: Point) -> str:
        """Such as "C4", or "" off the grid."""
        column = math.floor((at[0] - self.west) / self.cell)
        row = math.floor((self.north - at[1]) / self.cell)
        is_inside = 0 <= column < len(self.columns) and 0 <= row < self.rows
        return f"{self.columns[column]}{row + 1}" if is_inside else ""

    def centre_of(self, typed: str) -> Point | None:
        """It forgives case, and Cyrillic letters that look the same."""
        found = _CELL.fullmatch(typed.strip().upper().translate(_CYRILLIC_TWINS))
        if not found or found[1] not in self.columns or not 1 <= int(found[2]) <= self.rows:
            return None
        east, south = self.columns.index(found[1]) + 0.5, int(found[2]) - 0.5
        return round(self.west + east * self.cell, 2), round(self.north - south * self.cell, 2)

    @property
    def last_cell(self) -> str:
        return f"{self.columns[-1]}{self.rows}"


class Terrain(_Value):
    """The picture and the grid cover `width` by `depth` metres, with (0, 0) in the middle."""

    width: _Side = 30.0
    depth: _Side = 20.0
    # The side of a lettered cell. With none there is no such grid.
    cell: Annotated[float, Field(ge=LEAST_CELL, le=MOST_SIDE)] | None = None
    landmarks: Annotated[tuple[Landmark, ...], Field(max_length=MOST_LANDMARKS, strict=False)] = ()

    @model_validator(mode="after")
    def _can_be_named(self) -> Self:
        if self.cell and self.cell < least_cell(self.width, self.depth):
            raise ValueError("too many cells")
        if len({fold_words(each.name) for each in self.landmarks}) < len(self.landmarks):
            raise ValueError("two landmarks have one name")
        return self

    @property
    def digest(self) -> str:
        return sha256(repr(self).encode()).hexdigest()[:16]

    @property
    def corners(self) -> tuple[Point, Point]:
        """The north-western and the south-eastern."""
        return (-self.width / 2, self.depth / 2), (self.width / 2, -self.depth / 2)

    @property
    def grid(self) -> Grid | None:
        if self.cell is None:
            return None
        # A sliver left over by rounding is no cell.
        columns, rows = (
            max(1, math.ceil(side / self.cell - 0.05)) for side in (self.width, self.depth)
        )
        return Grid(*self.corners[0], self.cell, _COLUMNS[:columns], rows)

    def landmark_named(self, name: str) -> Landmark | None:
        wanted = fold_words(name)
        return next((each for each in self.landmarks if fold_words(each.name) == wanted), None)

    def landmark_at(self, at: Point) -> Landmark | None:
        return self.landmark_near(at, within=SAME_SPOT)

    def landmark_near(self, at: Point, within: float = NEARBY) -> Landmark | None:
        near = [each for each in self.landmarks if math.dist(each.at, at) <= within]
        return min(near, key=lambda each: math.dist(each.at, at), default=None)

    def cell_at(self, at: Point) -> str:
        return grid.cell_at(at) if (grid := self.grid) else ""

    def point_named(self, typed: str) -> Point | None:
        """A landmark's point, or the centre of a cell."""
        if landmark := self.landmark_named(typed):
            return landmark.at
        return grid.centre_of(typed) if (grid := self.grid) else None


def least_cell(width: float, depth: float) -> float:
    """The smallest that leaves every column a letter, in whole tenths of a metre."""
    return max(LEAST_CELL, math.ceil(10 * max(width, depth) / MOST_CELLS_EACH_WAY) / 10)


OPEN_GROUND = Terrain()
