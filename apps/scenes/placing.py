"""Where fighters stand when the master doesn't say."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import ceil, dist
from statistics import fmean

from apps.engine.limits import MAX_METRES
from apps.reports.terrain import Terrain
from apps.scenes.models import Side
from apps.scenes.services.entrants import Point, formation

# Where each side forms up, and how far apart its fighters stand.
STARTING_POINTS: dict[str, Point] = {
    Side.RED: (0, 0),
    Side.BLUE: (10, 0),
    Side.GREEN: (5, 8),
    Side.GOLD: (5, -8),
    Side.VIOLET: (-5, 8),
    Side.GREY: (15, 8),
    Side.NONE: (5, 3),
}
# The ground that those points need, and its middle.
STARTING_WIDTH, STARTING_DEPTH = 24, 20
STARTING_MIDDLE = (5, 0)
METRES_BETWEEN_ALLIES = 2
ELBOW_ROOM = 1
# How many places each way a newcomer looks for room.
MOST_PLACES_AWAY = 10


def place_in_line(side: str, allies_before: int) -> Point:
    """At the start of a fight."""
    x, y = STARTING_POINTS[side]
    return x, y - allies_before * METRES_BETWEEN_ALLIES


def places_taken_by(copies: int) -> int:
    """In a side's line."""
    length = max(y for _x, y in formation((0, 0), copies))
    return 1 + ceil(length / METRES_BETWEEN_ALLIES)


def within(terrain: Terrain, place: Point) -> Point:
    """A starting place, on a map whose middle is (0, 0) and which may be small."""
    shrinking = min(1, terrain.width / STARTING_WIDTH, terrain.depth / STARTING_DEPTH)
    x, y = ((at - middle) * shrinking for at, middle in zip(place, STARTING_MIDDLE, strict=True))
    return round(x, 1), round(max(y, -terrain.depth / 2), 1)


def place_beside(side: str, allies: Sequence[Point], taken: Sequence[Point], copies: int) -> Point:
    """For a newcomer: the nearest room by its allies, or else by its side's starting point."""
    anchor = _midmost(allies) if allies else STARTING_POINTS[side]
    for spot in _spots_around(anchor):
        places = formation(spot, copies)
        if all(dist(place, other) >= ELBOW_ROOM for place, other in product(places, taken)):
            return spot
    return anchor


def _midmost(points: Sequence[Point]) -> Point:
    """One of them, since the middle of a scattered side may be far from all."""
    middle = [fmean(axis) for axis in zip(*points, strict=True)]
    return min(points, key=lambda point: dist(point, middle))


def _spots_around(anchor: Point) -> Iterable[Point]:
    """The nearest first, and of those the ones that carry on the side's line."""
    steps = range(-MOST_PLACES_AWAY, MOST_PLACES_AWAY + 1)
    offsets = sorted(product(steps, steps), key=lambda each: (dist(each, (0, 0)), abs(each[0])))
    for east, north in offsets:
        x, y = anchor[0] + east * METRES_BETWEEN_ALLIES, anchor[1] + north * METRES_BETWEEN_ALLIES
        if max(abs(x), abs(y)) <= MAX_METRES:
            yield round(x, 3), round(y, 3)
