"""Freezing a round's posts, and thawing them again (C3)."""

from django.utils import timezone
from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.posts.selectors import action_posts
from apps.scenes.models import ChangeKind, Fighter, RoundState, Scene
from apps.scenes.services.locking import changing, changing_posts_of, record_change, round_in_play


def close_round(scene: Scene, by: Member | None, *, round_number: int) -> None:
    """Fighters without a post get their standing default. `by` is None for a deadline."""
    with changing(scene, by=by) as scene:
        round_ = round_in_play(scene, round_number)
        if round_.is_closed:
            return
        # With those who have left, since the master may yet bring them back.
        silent = scene.fighters.exclude(posts__round=round_)
        round_.defaults = {
            fighter.key: fighter.standing_default for fighter in silent if fighter.standing_default
        }
        round_.state = RoundState.CLOSED
        round_.save(update_fields=["defaults", "state"])
        record_change(round_, ChangeKind.CLOSED, by)


def reopen_round(scene: Scene, by: Member, *, round_number: int) -> None:
    with changing(scene, by=by) as scene:
        round_ = round_in_play(scene, round_number)
        if round_.is_open:
            return
        round_.defaults, round_.out_of_time = {}, []
        round_.state = RoundState.OPEN
        # A master who reopens a round past its deadline wants it open.
        if round_.deadline and round_.deadline <= timezone.now():
            round_.expired_at = round_.expired_at or timezone.now()
        round_.save(update_fields=["defaults", "out_of_time", "state", "expired_at"])
        record_change(round_, ChangeKind.REOPENED, by)


def send_back(fighter: Fighter, by: Member, note: str, *, round_number: int) -> int | None:
    """Unlock one post for its player. Gives the round's version that this made, if any."""
    with changing_posts_of(fighter.scene, [fighter], by=by) as scene:
        round_ = round_in_play(scene, round_number)
        post = action_posts(round_).get(fighter.key)
        if post is None:
            raise RefusedError(_("%(name)s has no post in this round.") % {"name": fighter.name})
        if post.is_sent_back and post.sent_back_note == note:
            return None
        post.is_sent_back, post.sent_back_note = True, note
        post.save(update_fields=["is_sent_back", "sent_back_note"])
        record_change(round_, ChangeKind.SENT_BACK, by, fighter.name)
        return round_.version
