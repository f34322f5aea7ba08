"""Where a landmark's name goes: as near as it can without covering a token or another name."""

from collections.abc import Iterable
from dataclasses import dataclass

from apps.reports.maps.frame import WIDTH, Frame
from apps.reports.maps.rulers import Label
from apps.reports.maps.tokens import RADIUS
from apps.reports.terrain import Landmark, Point

# Left, top, right and bottom.
Box = tuple[float, float, float, float]

LETTER_WIDTH = 5.8
LINE_HEIGHT = 10
# From the landmark to the middle of its name, the likeliest first.
DROPS = (10, -10, 18, -18, 28, -28)


@dataclass(frozen=True)
class Pin:
    landmark: Landmark
    place: Point
    label: Label


def pins(landmarks: Iterable[Landmark], tokens: Iterable[Point], frame: Frame) -> tuple[Pin, ...]:
    taken = [(x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS) for x, y in tokens]
    pinned = []
    for landmark in landmarks:
        if frame.shows(place := frame.place(landmark.at)):
            boxes = _boxes_for(landmark.name, place, frame)
            left, _top, right, bottom = box = min(boxes, key=lambda each: _covered(each, taken))
            taken.append(box)
            label = Label(landmark.name, ((left + right) / 2, bottom - 2))
            pinned.append(Pin(landmark, place, label))
    return tuple(pinned)


def _boxes_for(name: str, place: Point, frame: Frame) -> list[Box]:
    width = len(name) * LETTER_WIDTH
    left = max(2, min(place[0] - width / 2, WIDTH - 2 - width))
    tops = (place[1] + drop - LINE_HEIGHT / 2 for drop in DROPS)
    inside = (top for top in tops if 0 <= top <= frame.height - LINE_HEIGHT)
    return [(left, top, left + width, top + LINE_HEIGHT) for top in inside]


def _covered(box: Box, others: Iterable[Box]) -> float:
    left, top, right, bottom = box
    return sum(
        max(0, min(right, other[2]) - max(left, other[0]))
        * max(0, min(bottom, other[3]) - max(top, other[1]))
        for other in others
    )
