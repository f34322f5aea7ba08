"""Where each thing goes in the picture. The page's map and the PNG both draw this."""

from dataclasses import dataclass

from apps.pictures.kinds import SHAPES, Kind
from apps.pictures.links import Link
from apps.reports import phrases, places
from apps.reports.language import gettext as _
from apps.reports.language import pgettext
from apps.reports.maps import rulers
from apps.reports.maps.frame import WIDTH, Frame
from apps.reports.maps.ground import Ground
from apps.reports.maps.landmarks import Pin, pins
from apps.reports.maps.paths import Route, route_of, stops_of
from apps.reports.maps.tokens import initials, spread
from apps.reports.terrain import Point


@dataclass(frozen=True)
class MapToken:
    fighter: str
    name: str
    initials: str
    side: str
    portrait: Link | None
    is_down: bool
    # One that had to stand aside is tied to its true place by a thread.
    place: Point
    true_place: Point


@dataclass(frozen=True)
class Backdrop:
    link: Link
    corner: Point
    width: float
    height: float

    def stored_width(self, map_pixels: float) -> int:
        """The least that is sharp on a map that many pixels wide."""
        widths, needed = SHAPES[Kind.MAP].widths, map_pixels * self.width / WIDTH
        return next((width for width in widths if width >= needed), widths[-1])


@dataclass(frozen=True)
class MapLayout:
    frame: Frame
    backdrop: Backdrop | None
    rulers: rulers.Rulers
    routes: tuple[Route, ...]
    pins: tuple[Pin, ...]
    tokens: tuple[MapToken, ...]

    @property
    def caption(self) -> str:
        square = phrases.metres(self.rulers.square)
        text = _("A square is %(distance)s. North is up.") % {"distance": square}
        if any(route.jumped for route in self.routes):
            text += " " + _("A dotted line is a teleport.")
        return text


def lay_out(ground: Ground, frame: Frame) -> MapLayout:
    names, tokens = ground.names, _tokens(ground, frame)
    grid = names.terrain.grid
    return MapLayout(
        frame,
        _backdrop(ground, frame),
        rulers.lettered(grid, frame) if grid else rulers.coordinates(frame),
        tuple(route_of(path, frame, names.side(key)) for key, path in ground.paths.items()),
        pins(names.terrain.landmarks, (token.place for token in tokens), frame),
        tokens,
    )


def whereabouts(fighter: str, ground: Ground) -> str:
    """All that the picture tells of one fighter, in words."""
    path = ground.paths.get(fighter)
    stops = (places.position(at, ground.names) for at in stops_of(path, ground.spots[fighter]))
    notes = [
        _("by teleport") if path and path.jumps else "",
        pgettext("health", "down") if fighter in ground.down else "",
    ]
    return phrases.listed([" → ".join(stops), *notes])


def _tokens(ground: Ground, frame: Frame) -> tuple[MapToken, ...]:
    names = ground.names
    labels = initials({key: names.fighters[key] for key in ground.spots})
    true_places = {key: frame.place(spot) for key, spot in ground.spots.items()}
    clear_places = spread(true_places, frame)
    return tuple(
        MapToken(
            fighter=key,
            name=names.fighters[key],
            initials=labels[key],
            side=names.side(key),
            portrait=names.portraits.get(key),
            is_down=key in ground.down,
            place=clear_places[key],
            true_place=true_places[key],
        )
        for key in ground.spots
    )


def _backdrop(ground: Ground, frame: Frame) -> Backdrop | None:
    link, terrain = ground.names.backdrop, ground.names.terrain
    if link is None:
        return None
    corner = frame.place(terrain.corners[0])
    return Backdrop(link, corner, terrain.width * frame.scale, terrain.depth * frame.scale)
