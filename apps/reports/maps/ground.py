"""What a map is of, in metres."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from apps.engine.document import Fighter
from apps.engine.events import PathTravelled
from apps.engine.state import is_down
from apps.reports.maps.frame import Frame
from apps.reports.names import Names
from apps.reports.terrain import Point

# A terrain is shown whole, unless that makes the fight so many times smaller.
MOST_SHRINKING = 2.5


@dataclass(frozen=True)
class Ground:
    """Who stands where at one moment, and how they got there."""

    names: Names
    spots: Mapping[str, Point]
    paths: Mapping[str, PathTravelled] = field(default_factory=dict)
    down: set[str] = field(default_factory=set)

    @classmethod
    def of(
        cls, states: Mapping[str, Fighter], names: Names, paths: Iterable[PathTravelled] = ()
    ) -> Self:
        shown = {key: states[key] for key in names.fighters if key in states}
        return cls(
            names,
            spots={key: state.at for key, state in shown.items()},
            paths={path.fighters[0]: path for path in paths if path.fighter in shown},
            down={key for key, state in shown.items() if is_down(state, names.book.definitions)},
        )

    @property
    def points(self) -> list[Point]:
        passed = (point for path in self.paths.values() for point in path.points)
        return [*self.spots.values(), *passed]

    @property
    def whole_frame(self) -> Frame:
        terrain = self.names.terrain
        points = [*self.points, *(each.at for each in terrain.landmarks)]
        return Frame.fitting(terrain, points, tokens=len(self.spots))


def frame_around(grounds: Sequence[Ground], *, roomy: bool = False) -> Frame:
    """The grounds are of one scene."""
    names, tokens = grounds[0].names, max(len(ground.spots) for ground in grounds)
    points = [point for ground in grounds for point in ground.points]
    with_landmarks = [*points, *(each.at for each in names.terrain.landmarks)]
    has_edges = bool(names.backdrop or names.terrain.grid)
    if has_edges:
        whole = Frame.fitting(names.terrain, with_landmarks, tokens=tokens)
    else:
        whole = Frame.around(with_landmarks, tokens=tokens, roomy=roomy)
    with_room = Frame.around(points, tokens=tokens, roomy=True)
    return whole if whole.scale * MOST_SHRINKING >= with_room.scale else with_room
