"""When a post can no longer be changed (C3). Every route to a post asks here."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.engine.document import Declaration
from apps.posts.models import Post, PostKind
from apps.scenes.defences import differ_only_in_defences
from apps.scenes.models import Fighter, Round, Scene
from apps.scenes.moves import Moves
from apps.scenes.waiting import share_a_player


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


def why_not_now(moves: Moves, by: Member, fighter: Fighter) -> str:
    """Why a fighter that has no post yet can't get one at present, or "" if it can."""
    round_ = moves.round
    if not round_.is_open:
        return _("The round is closed. Only a master can reopen it.")
    # A covert fighter has no turn of its own to wait for, as the deadline won't wait for it.
    if by.is_master or fighter.key in round_.covert:
        return ""
    if moves.turn and fighter in moves.awaited and fighter not in moves.to_move:
        message = _("Posts come in turn order here, and it is not your turn yet. Next: %(name)s.")
        return message % {"name": moves.turn.name}
    if fighter in moves.out_of_time and _is_answered(fighter, round_, moves.with_a_post):
        return _("Your time ran out, and a later fighter has posted. Ask a master to post for you.")
    return ""


def why_no_story(scene: Scene, by: Member) -> str:
    """Once the fight has begun, only a master narrates between the fighters' posts."""
    if scene.is_finished:
        return _("This fight is over.")
    if scene.is_fight and not by.is_master:
        return _("The fight has started, so each post now belongs to a fighter.")
    return ""


def is_declaration_locked(
    post: Post, fighter: Fighter, round_: Round, posters: Iterable[Fighter]
) -> bool:
    """Where posts come in turn order, a later player's post fixes the declarations before it."""
    if not round_.scene.takes_posts_in_turn or post.is_sent_back:
        return False
    return _is_answered(fighter, round_, posters) or is_defended_against(fighter, round_)


def is_defended_against(attacker: Fighter, round_: Round) -> bool:
    return any(
        call.attacker == attacker.key and call.state == "answered"
        for call in round_.standing_calls
        if call.defender not in round_.covert
    )


def why_no_defence(round_: Round, fighter: Fighter) -> str:
    """Once called, a fighter may change its defences until the round closes."""
    if not round_.is_open:
        return _("The round is closed. Only a master can reopen it.")
    if all(call.defender != fighter.key for call in round_.standing_calls):
        return _("There is no call to defend: no attack has come since this fighter’s post.")
    return ""


def only_defends(post: Post, fighter: Fighter, round_: Round, changed: Declaration) -> bool:
    """Whether the fighter is called to defend, and would change nothing else."""
    if why_no_defence(round_, fighter):
        return False
    return differ_only_in_defences(post.declared or Declaration(), changed, round_.book)


def _is_answered(fighter: Fighter, round_: Round, posters: Iterable[Fighter]) -> bool:
    later = set(round_.order[round_.order.index(fighter.key) + 1 :]) - set(round_.covert)
    return any(each.key in later and not share_a_player(each, fighter) for each in posters)


def declaration_lock_reason(fighter: Fighter, round_: Round) -> str:
    if not round_.book.system.has("actions"):
        return _("A later fighter has posted, so the intent is locked. The text is not.")
    if is_defended_against(fighter, round_):
        return _("A defence has answered this post, so the actions are locked. The text is not.")
    return _("A later fighter has posted, so the actions are locked. The text is not.")
