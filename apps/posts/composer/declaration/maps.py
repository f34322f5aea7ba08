"""The composer's maps: the point of a row, and how far each chosen action reaches."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.posts.composer.declaration.menu import Menu
from apps.reports import phrases
from apps.reports.maps import Ground, Overlay, Ring, frame_around, map_of
from apps.reports.terrain import Point


@dataclass(frozen=True)
class Reach:
    """Of one action, in metres, from where its actor stands now."""

    action: str
    distance: float | None = None
    # The ground that it covers, round the point or the fighter that it is aimed at.
    radius: float | None = None
    aim: Point | None = None


@dataclass(frozen=True)
class ReachMap:
    figure: SafeString
    # The same in words.
    lines: Sequence[str]


def reach_map(
    menu: Menu, reaches: Sequence[Reach], *, pickable: bool = False, picked: Point | None = None
) -> ReachMap:
    ground = Ground.of(menu.states, menu.names)
    origins = [ground.spots[actor.key] for actor in menu.actors]
    reaches = list(dict.fromkeys(reaches))
    rings = [ring for reach in reaches for ring in _rings(reach, origins)]
    overlay = Overlay(is_pickable=pickable, picked=picked, rings=rings)
    figure = map_of(ground, frame_around([ground], roomy=pickable), overlay)
    if len(origins) != 1:
        return ReachMap(figure, [])
    return ReachMap(figure, [line for reach in reaches for line in _words(reach, menu, ground)])


def _rings(reach: Reach, origins: Sequence[Point]) -> Iterator[Ring]:
    if reach.distance:
        yield from (Ring(origin, reach.distance) for origin in origins)
    if reach.radius and reach.aim:
        yield Ring(reach.aim, reach.radius, is_area=True)


def _words(reach: Reach, menu: Menu, ground: Ground) -> Iterator[str]:
    def within(distance: float, centre: Point, but: str = "") -> dict[str, str]:
        others = {key: at for key, at in ground.spots.items() if key != but}
        near = [key for key, at in others.items() if math.dist(at, centre) <= distance]
        names = phrases.listed(map(ground.names.fighter, near))
        if len(near) == len(others) > 1:
            names = pgettext("within reach", "everyone")
        return {
            "action": reach.action,
            "distance": phrases.metres(distance),
            "names": names or _("nobody"),
        }

    actor = menu.actors[0].key
    if reach.distance:
        words = _("%(action)s reaches %(distance)s. Within that now: %(names)s.")
        yield words % within(reach.distance, ground.spots[actor], but=actor)
    if reach.radius and reach.aim:
        words = _("%(action)s covers %(distance)s around. In that area now: %(names)s.")
        yield words % within(reach.radius, reach.aim)
