"""Where fighters went during a round."""

import math
from dataclasses import dataclass
from itertools import pairwise

from apps.engine.events import PathTravelled
from apps.reports.maps.frame import Frame
from apps.reports.maps.tokens import RADIUS
from apps.reports.terrain import SAME_SPOT, Point

Leg = tuple[Point, Point]
ARROW_LENGTH, ARROW_WIDTH = 7, 8


@dataclass(frozen=True)
class Route:
    """A solid line on foot and a dotted one by teleport, from a ring to an arrowhead."""

    side: str
    start: Point
    walked: tuple[Leg, ...]
    jumped: tuple[Leg, ...]
    # Its three corners, or none where the route is too short.
    arrowhead: tuple[Point, ...]


def route_of(path: PathTravelled, frame: Frame, side: str) -> Route:
    points = [frame.place(point) for point in path.points]
    legs = dict(enumerate(pairwise(points), start=1))
    return Route(
        side,
        points[0],
        walked=tuple(leg for end, leg in legs.items() if end not in path.jumps),
        jumped=tuple(leg for end, leg in legs.items() if end in path.jumps),
        arrowhead=_arrowhead(points),
    )


def stops_of(path: PathTravelled | None, spot: Point) -> list[Point]:
    if path is None:
        return [spot]
    ends = [path.points[0], path.points[-1]]
    # The master may have put the fighter elsewhere. Paths are stored rounded.
    return ends if any(math.dist(spot, end) <= SAME_SPOT for end in ends) else [*ends, spot]


def _arrowhead(points: list[Point]) -> tuple[Point, ...]:
    """It stops short of the end, where the token stands."""
    far = (each for each in reversed(points) if math.dist(each, points[-1]) > RADIUS + 8)
    if (before := next(far, None)) is None:
        return ()
    end = complex(*points[-1])
    back = (complex(*before) - end) / math.dist(before, points[-1])
    tip = end + back * (RADIUS + 1)
    barbs = (tip + back * complex(ARROW_LENGTH, side * ARROW_WIDTH / 2) for side in (-1, 1))
    return tuple((corner.real, corner.imag) for corner in (tip, *barbs))
