"""When a post can no longer be changed (C3). Every route to a post asks here."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from apps.posts.models import Post, PostKind
from apps.scenes.models import Round, Scene


def why_locked(post: Post, scene: Scene) -> str:
    """The reason in words, or "" if the post can be edited."""
    if post.kind == PostKind.CHAT:
        return ""
    if scene.is_finished:
        return _("This fight is over, and its posts are locked.")
    current = scene.current_round
    if current is None:
        return ""
    # The story before the fight locks together with the first round.
    is_current = post.round_id == current.pk if post.round_id else current.number == 1
    if not is_current:
        return _("This post is locked: a result has been published since.")
    if current.is_closed and not post.is_sent_back:
        return _("The round is closed, and its posts are locked. Only a master can reopen it.")
    return ""


def is_declaration_locked(post: Post, round_: Round, posted: Collection[str]) -> bool:
    """Where posts come in turn order, a later fighter's post fixes the declarations before it."""
    if not round_.scene.takes_posts_in_turn or post.is_sent_back or post.fighter is None:
        return False
    later = round_.order[round_.order.index(post.fighter.key) + 1 :]
    return any(key in posted and key not in round_.covert for key in later)
