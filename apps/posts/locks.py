"""When a post can no longer be changed (C3). Every route to a post asks here."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.posts.models import Post, PostKind
from apps.scenes.models import Fighter, Round, Scene
from apps.scenes.waiting import awaited, to_move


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


def why_not_now(
    round_: Round,
    by: Member,
    fighter: Fighter,
    fighters: Collection[Fighter],
    posted: Collection[str],
) -> str:
    """Why a fighter that has no post yet can't get one at present, or "" if it can."""
    if not round_.is_open:
        return _("The round is closed. Only a master can reopen it.")
    if by.is_master or not round_.scene.takes_posts_in_turn:
        return ""
    moving = to_move(round_.scene, round_, fighters, posted)
    if fighter in awaited(round_, fighters, posted) and fighter not in moving:
        message = _("Posts come in turn order here, and it is not your turn yet. Next: %(name)s.")
        return message % {"name": moving[-1].name}
    return ""


def why_no_story(scene: Scene, by: Member) -> str:
    """Once the fight has begun, only a master narrates between the fighters' posts."""
    if scene.is_finished:
        return _("This fight is over.")
    if scene.is_fight and not by.is_master:
        return _("The fight has started, so each post now belongs to a fighter.")
    return ""


def is_declaration_locked(
    post: Post, fighter: Fighter, round_: Round, posted: Collection[str]
) -> bool:
    """Where posts come in turn order, a later fighter's post fixes the declarations before it."""
    if not round_.scene.takes_posts_in_turn or post.is_sent_back:
        return False
    later = round_.order[round_.order.index(fighter.key) + 1 :]
    return any(key in posted and key not in round_.covert for key in later)


def declaration_lock_reason() -> str:
    return _("A later fighter has posted, so the actions are locked. The text is not.")
