"""What must hold of the whole page before any of it is posted."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from apps.common.errors import RefusedError
from apps.posts.pasting.candidates import Candidate
from apps.posts.services.pasting import Pasted


def check_ready(candidates: Sequence[Candidate]) -> None:
    """A rule that is broken is no bar here: the master may insist."""
    if any(not candidate.composer and not candidate.is_left_out for candidate in candidates):
        raise RefusedError(_("Choose a fighter for each post, or leave it out."))
    fighters = Counter(candidate.composer.fighter for candidate in candidates if candidate.composer)
    if not fighters:
        raise RefusedError(_("All these posts are left out, so there is nothing to post."))
    [(fighter, count)] = fighters.most_common(1)
    if count > 1:
        message = _("Two posts are for %(name)s. Join them, or leave one out.")
        raise RefusedError(message % {"name": fighter.name})
    for candidate in candidates:
        if candidate.composer and not candidate.is_sendable(anyway=True):
            message = _("Nothing is posted yet, since the post for %(name)s needs mending.")
            raise RefusedError(message % {"name": candidate.composer.fighter.name})


def confirmed(candidates: Sequence[Candidate]) -> list[Pasted]:
    """One that was left out for being old, say, tells nothing of whom its author plays."""
    return [
        candidate.pasted()
        for candidate in candidates
        if candidate.composer or not candidate.card.origin.reason
    ]
