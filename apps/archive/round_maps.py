"""A published round's map as a PNG. It is posted in public, so it is a plain reader's."""

from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from apps.archive.viewers import plain_reader
from apps.common import lengths
from apps.common.site_address import site_address
from apps.engine.events import PathTravelled
from apps.reports.maps import Ground, frame_around
from apps.reports.maps.layout import lay_out
from apps.reports.maps.png import Poster
from apps.scenes.models import Result, Scene
from apps.scenes.sight import see_states, seen_to_the_end, sees_pictures


def mapped_result(scene: Scene, number: int) -> Result | None:
    """The round's newest result, if every reader may see its map."""
    round_ = scene.rounds.filter(number=number).first()
    result = round_.results.order_by("version").last() if round_ else None
    return result if result and sees_pictures(plain_reader(scene), result) else None


def poster_of(scene: Scene, result: Result) -> Poster:
    reader = plain_reader(scene)
    states = see_states(reader, result.round, result.states)
    ground = Ground.of(states, seen_to_the_end(reader, result), result.events_of(PathTravelled))
    feet = lengths.override(feet=result.round.book.rules.feet)
    with translation.override(scene.campaign.language), feet:
        layout = lay_out(ground, frame_around([ground]))
        moment = _("After round %(number)s") % {"number": result.round.number}
        return Poster(layout, f"{moment} · {scene.title}", layout.caption)


def forum_address(scene: Scene, number: int) -> str:
    """Empty, unless the master allows the scene's maps on forums."""
    if scene.map_token is None:
        return ""
    return site_address() + reverse("forum_map", args=[scene.map_token, number])
