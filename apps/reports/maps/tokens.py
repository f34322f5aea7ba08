"""Fighters' tokens: initials that differ, in places that don't overlap."""

import math
import re
from collections import Counter
from collections.abc import Mapping

from apps.reports.maps.frame import WIDTH, Frame
from apps.reports.terrain import Point

RADIUS = 11
SPACING = 2 * RADIUS + 2
_COPY_NUMBER = re.compile(r"\d{1,3}$")


def initials(names: Mapping[str, str]) -> dict[str, str]:
    """One letter where that is enough, else two, else a letter and a number."""
    short = {key: _abbreviated(name, 1) for key, name in names.items()}
    counts = Counter(short.values())
    taken = {label for label, count in counts.items() if count == 1}
    for key, first in short.items():
        if counts[first] > 1:
            label, number = _abbreviated(names[key], 2), 1
            while label in taken:
                number += 1
                label = f"{first[0]}{number}"
            taken.add(label)
            short[key] = label
    return short


def spread(spots: Mapping[str, Point], frame: Frame) -> dict[str, Point]:
    """Each token stands on its spot if that is clear, and else on the nearest free place."""
    placed: dict[str, Point] = {}
    for key, spot in spots.items():
        if _is_clear(spot, placed):
            placed[key] = spot
    for key, spot in spots.items():
        if key not in placed and (place := _beside_neighbour(spot, placed)):
            placed[key] = place
    crowded = [key for key in spots if key not in placed]
    if not crowded:
        return placed
    free = [place for place in _honeycomb(spots[crowded[0]], frame) if _is_clear(place, placed)]
    for key in crowded:
        placed[key] = _take_nearest(free, spots[key])
    return placed


def _abbreviated(name: str, length: int) -> str:
    words = re.findall(r"[^\W\d_]+", name) or [name.strip() or "?"]
    letters: str = words[0][0].upper()
    if length > 1:
        letters += words[1][0].upper() if len(words) > 1 else words[0][1:2]
    number = _COPY_NUMBER.search(name)
    if number and name.strip().isdigit():
        return number[0]
    return letters + number[0] if number else letters


def _is_clear(place: Point, placed: Mapping[str, Point]) -> bool:
    return all(math.dist(place, other) > SPACING - 1 for other in placed.values())


def _beside_neighbour(spot: Point, placed: Mapping[str, Point]) -> Point | None:
    """Step straight back from the token in the way, so that the two keep their bearing."""
    other = min(placed.values(), key=lambda place: math.dist(place, spot))
    if not (gap := math.dist(other, spot)):
        return None
    stretch = SPACING / gap
    place = other[0] + (spot[0] - other[0]) * stretch, other[1] + (spot[1] - other[1]) * stretch
    return place if _is_clear(place, placed) else None


def _honeycomb(origin: Point, frame: Frame) -> list[Point]:
    rise, edge = SPACING * math.sqrt(3) / 2, RADIUS + 2
    rows = range(
        math.ceil((edge - origin[1]) / rise),
        math.floor((frame.height - edge - origin[1]) / rise) + 1,
    )
    places = [
        (origin[0] % SPACING + (column + row % 2 / 2) * SPACING, origin[1] + row * rise)
        for row in rows
        for column in range(-1, WIDTH // SPACING + 1)
    ]
    return [place for place in places if edge <= place[0] <= WIDTH - edge]


def _take_nearest(free: list[Point], spot: Point) -> Point:
    if not free:
        return spot
    nearest = min(free, key=lambda place: math.dist(place, spot))
    free.remove(nearest)
    return nearest
