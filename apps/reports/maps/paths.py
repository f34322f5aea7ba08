"""Where fighters went during a round."""

import math
from itertools import pairwise

from django.utils.safestring import SafeString

from apps.engine.events import PathTravelled
from apps.reports.drawing import element, side_class
from apps.reports.maps.frame import Frame, Point
from apps.reports.maps.tokens import RADIUS
from apps.reports.names import Names


def draw_path(path: PathTravelled, frame: Frame, names: Names) -> SafeString:
    """A solid line on foot and a dotted one by teleport, from a ring to an arrowhead."""
    points = [frame.place(point) for point in path.points]
    walked: list[str] = []
    jumped: list[str] = []
    for index, (start, end) in enumerate(pairwise(points), start=1):
        leg = f"M{start[0]:.1f} {start[1]:.1f}L{end[0]:.1f} {end[1]:.1f}"
        (jumped if index in path.jumps else walked).append(leg)
    return element(
        "g",
        element("path", d="".join(walked)),
        element("path", class_="jump", d="".join(jumped)) if jumped else "",
        element("circle", cx=f"{points[0][0]:.1f}", cy=f"{points[0][1]:.1f}", r=3),
        _arrowhead(points),
        class_=f"path {side_class(path.fighters[0], names)}",
    )


def _arrowhead(points: list[Point]) -> str:
    """It stops short of the end, where the token stands."""
    x, y = end = points[-1]
    before = next((each for each in reversed(points) if math.dist(each, end) > RADIUS + 8), None)
    if not before:
        return ""
    angle = math.degrees(math.atan2(y - before[1], x - before[0]))
    placing = f"translate({x:.1f} {y:.1f}) rotate({angle:.0f})"
    return element("path", class_="arrowhead", d=f"M-{RADIUS + 1} 0l-7 -4v8z", transform=placing)
