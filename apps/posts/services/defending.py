"""Answering a call to defend: the one change that locked actions allow."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import RefusedError, StaleError
from apps.posts.locks import why_no_defence
from apps.posts.models import Post
from apps.posts.services.actions import Posting
from apps.posts.services.content import prepare
from apps.posts.services.drafts import Hold, clear_sent_draft
from apps.posts.services.round_posts import RoundPosts
from apps.scenes.attacks import coming_at, posted_attacks
from apps.scenes.models import Scene
from apps.scenes.services.calls_to_defend import settle_calls
from apps.scenes.services.locking import changing_posts_of, round_in_play


def answer_call(
    scene: Scene,
    by: Member,
    posting: Posting,
    *,
    round_number: int,
    attacks_seen: Collection[str],
    draft: Hold | None = None,
) -> Post:
    """A posting that leaves the defences as they were declines the call."""
    posting.verdict.enforce()
    fighter, prepared = posting.verdict.fighter, prepare(posting.content, scene)
    with changing_posts_of(scene, [fighter], by=by) as scene:
        round_ = round_in_play(scene, round_number)
        if reason := why_no_defence(round_, fighter):
            raise RefusedError(reason)
        coming = coming_at([fighter.key], posted_attacks(round_), round_)
        if any(attack.step.id not in attacks_seen for attack in coming):
            raise StaleError(_("Another attack has come meanwhile. Look at it, and send again."))
        post = RoundPosts(round_, by).post(fighter.key, prepared, posting.version)
        posting.store_rolls(round_, by)
        settle_calls(round_, fighter, has_changed=False)
        if draft:
            clear_sent_draft(draft)
        return post
