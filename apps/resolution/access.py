"""How a view gets at the round on a master's desk."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from apps.common.errors import StaleError
from apps.scenes.access import get_master_viewer, get_round
from apps.scenes.models import Round
from apps.scenes.viewer import Viewer


def get_draft(
    request: HttpRequest, scene_key: str, number: int, edition: int
) -> tuple[Viewer, Round]:
    """The round whose result is being prepared. `edition` is the version that it will have.

    Without that, a desk left open while another master published would start on a correction.
    """
    viewer = get_master_viewer(request, scene_key)
    round_ = get_round(viewer, number)
    if editions_of(round_) != edition - 1:
        raise published_meanwhile()
    return viewer, round_


def editions_of(round_: Round) -> int:
    return round_.results.count() if round_.is_published else 0


def published_meanwhile() -> StaleError:
    return StaleError(
        _(
            "This result has been published meanwhile. "
            "Copy any words that you want to keep, then reload the page."
        )
    )
