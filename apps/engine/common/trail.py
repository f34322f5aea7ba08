"""The way a fighter went, kept short enough to store and to draw."""

from apps.engine.common.geometry import SLACK, shown_point
from apps.engine.events.base import Point

_BEND = 0.004
"""Metres. A corner is dropped while cutting it shortens the way by less than this."""


class Trail:
    def __init__(self, start: complex) -> None:
        self._stretches = [[start]]
        self.extend = self._stretches[-1].append

    def jump(self, origin: complex, to: complex) -> None:
        self.extend(origin)
        self._stretches.append([to])
        self.extend = self._stretches[-1].append

    def polyline(self) -> tuple[tuple[Point, ...], tuple[int, ...]]:
        """The corners of the way, and the indexes of those reached by teleporting."""
        points: list[Point] = []
        starts = []
        for stretch in self._stretches:
            starts.append(len(points))
            points.extend(map(shown_point, _corners(stretch)))
        return tuple(points), tuple(starts[1:])


def _corners(stretch: list[complex]) -> list[complex]:
    corner = previous = stretch[0]
    corners = [corner]
    walked = 0.0
    for point in stretch:
        stride = abs(point - previous)
        walked += stride
        if walked - abs(point - corner) > _BEND:
            corner, walked = previous, stride
            corners.append(corner)
        previous = point
    if abs(previous - corner) > SLACK:
        corners.append(previous)
    return corners
