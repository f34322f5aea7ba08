"""The fighters' positions as a map, with a key that is also its text equivalent."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from django.utils.safestring import SafeString

from apps.common import lengths
from apps.common.types import Json
from apps.engine import Outcome
from apps.engine.document import Fighter
from apps.engine.events import Event, PathTravelled, read_events
from apps.engine.state import is_down
from apps.pictures.links import Link
from apps.reports import phrases
from apps.reports.drawing import element, side_class
from apps.reports.language import gettext as _
from apps.reports.language import one_language, pgettext
from apps.reports.maps.frame import WIDTH, Frame, Point
from apps.reports.maps.paths import draw_path
from apps.reports.maps.tokens import RADIUS, initials, spread
from apps.reports.names import Names

# static/js/map.js moves this to the point that was picked.
MARKER = element(
    "g", element("circle", r=6), element("path", d="M-11 0h22M0 -11v22"), class_="marker"
)


@dataclass(frozen=True)
class Ground:
    """Who stands where at one moment, and how they got there."""

    names: Names
    spots: Mapping[str, Point]
    paths: Mapping[str, PathTravelled]
    down: set[str]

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


def battle_map(
    states: Mapping[str, Fighter | Json],
    names: Names,
    *,
    outcome: Outcome | Json | None = None,
    pickable: bool = False,
) -> SafeString:
    """Draw the fighters that `names` has, where `states` puts them, and the outcome's paths."""
    events = outcome.events if isinstance(outcome, Outcome) else _events_in(outcome or {})
    paths = (event for event in events if isinstance(event, PathTravelled))
    typed = {key: Fighter.model_validate(state) for key, state in states.items()}
    ground = Ground.of(typed, names, paths)
    return map_of(ground, frame_around([ground], roomy=pickable), pickable=pickable)


def _events_in(outcome: Json) -> list[Event]:
    return read_events(outcome.get("events", ()))


def frame_around(grounds: Sequence[Ground], *, roomy: bool = False) -> Frame:
    points = [point for ground in grounds for point in ground.points]
    return Frame.around(points, tokens=max(len(ground.spots) for ground in grounds), roomy=roomy)


@one_language()
def map_of(ground: Ground, frame: Frame, *, pickable: bool = False) -> SafeString:
    names, spots, paths, down = ground.names, ground.spots, ground.paths, ground.down
    labels = initials({key: names.fighters[key] for key in spots})
    shapes = [
        *frame.grid(),
        *(draw_path(path, frame, names) for path in paths.values()),
        *_tokens(spots, labels, down, frame, names),
        MARKER if pickable else "",
    ]
    key_entries = [
        element(
            "li",
            element("b", labels[key]),
            f" {names.fighters[key]} ",
            element("span", _whereabouts(spots[key], paths.get(key), key in down)),
            class_=side_class(key, names),
        )
        for key in spots
    ]
    map_key = element("ul", *key_entries, class_="map-key")
    caption = element("figcaption", map_key, element("p", _caption(frame, paths)))
    return element("figure", _picture(shapes, frame, pickable), caption, class_="battle-map")


def _picture(shapes: Sequence[str], frame: Frame, pickable: bool) -> SafeString:
    picking = {
        "data_pickable": "",
        "data_left": f"{frame.left:.3f}",
        "data_top": f"{frame.top:.3f}",
        "data_scale": f"{frame.scale:.8g}",
        "data_unit": f"{lengths.metres_per_unit():g}",
    }
    return element(
        "svg",
        *shapes,
        viewBox=f"0 0 {WIDTH} {frame.height}",
        role="img",
        aria_label=_("Map of the fight. The positions are listed below it."),
        **(picking if pickable else {}),
    )


def _tokens(
    spots: Mapping[str, Point],
    labels: Mapping[str, str],
    down: set[str],
    frame: Frame,
    names: Names,
) -> list[SafeString]:
    """A token that had to stand aside is tied to its true spot by a thread."""
    true_places = {key: frame.place(spot) for key, spot in spots.items()}
    threads, tokens = [], []
    for key, (x, y) in spread(true_places, frame).items():
        true_x, true_y = true_places[key]
        if (x, y) != (true_x, true_y):
            threads.append(f"M{x:.1f} {y:.1f}L{true_x:.1f} {true_y:.1f}")
        classes = f"token {side_class(key, names)}"
        classes += " down" * (key in down) + " long" * (len(labels[key]) > 2)
        tokens.append(
            element(
                "g",
                element("title", names.fighters[key]),
                element("circle", r=RADIUS),
                _portrait(names.portraits.get(key)),
                element("path", d="M-8 8L8 -8") if key in down else "",
                element("text", labels[key]),
                class_=classes,
                transform=f"translate({x:.1f} {y:.1f})",
            )
        )
    return [element("path", class_="thread", d="".join(threads)), *tokens]


def _portrait(link: Link | None) -> str:
    """It leaves a rim in the side's colour."""
    if link is None:
        return ""
    reach = RADIUS - 1
    return element(
        "image", href=link.url(96), x=-reach, y=-reach, width=2 * reach, height=2 * reach
    )


def _whereabouts(spot: Point, path: PathTravelled | None, down: bool) -> str:
    stops = [phrases.point(spot)]
    if path:
        stops = [phrases.point(path.points[0]), phrases.point(path.points[-1])]
        # The master may have put the fighter elsewhere. Paths are stored rounded.
        if min(math.dist(spot, path.points[end]) for end in (0, -1)) > 0.05:
            stops.append(phrases.point(spot))
    notes = [_("by teleport") if path and path.jumps else "", pgettext("health", "down") * down]
    return phrases.listed([" → ".join(stops), *notes])


def _caption(frame: Frame, paths: Mapping[str, PathTravelled]) -> str:
    text = _("A square is %(distance)s. North is up.") % {"distance": phrases.metres(frame.square)}
    if any(path.jumps for path in paths.values()):
        text += " " + _("A dotted line is a teleport.")
    return text
