"""Which round a master may work on: the one in play, or the one before it, to correct it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from apps.common.errors import RefusedError
from apps.scenes.models import Round, Scene
from apps.scenes.services.locking import drafting, round_in_play


@contextmanager
def working_on(round_: Round) -> Iterator[Round]:
    """Lock the scene and give the round as it is now. Players' pages don't hear of it."""
    with drafting(round_.scene) as scene:
        if round_.is_published:
            check_correctable(scene, round_)
            yield scene.rounds.get(pk=round_.pk)
        else:
            yield round_in_play(scene, round_.number)


def check_correctable(scene: Scene, round_: Round) -> Round:
    """The unplayed round after `round_`: open, or cut short by the fight's end."""
    following = scene.current_round
    if following is None or following.number != round_.number + 1:
        raise RefusedError(_("Only the latest result can be corrected."))
    if following.is_closed and not scene.is_finished:
        message = _("Round %(number)s is closed. Reopen it at the desk to correct this result.")
        raise RefusedError(message % {"number": following.number})
    return following
