"""A fighter's one post of a round."""

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.common.types import Json
from apps.notifications.models import NoticeKind
from apps.posts.locks import is_declaration_locked
from apps.posts.models import Post, PostKind
from apps.posts.selectors import posted_keys
from apps.posts.services.content import Content, Prepared, check_editable, prepare, revise
from apps.scenes.models import ChangeKind, Fighter, Round
from apps.scenes.notices import masters_of, tell, tell_whose_move
from apps.scenes.services.locking import changing, record_change, round_in_play
from apps.scenes.waiting import awaited, to_move


def post_action(
    fighter: Fighter, by: Member, content: Content, *, round_number: int, version: int = 0
) -> Post:
    """Post for a fighter, or edit its post. `version` is the post's, or 0 if there was none."""
    prepared = prepare(content, fighter.scene)
    with changing(fighter.scene, privately=_is_covert(fighter)) as scene:
        round_ = round_in_play(scene, round_number)
        fighters = {each.key: each for each in scene.fighters.all()}
        fighter = fighters[fighter.key]
        _check_commands(by, fighter, round_)
        posted = posted_keys(round_)
        post = round_.posts.filter(fighter=fighter).first()
        if post is None:
            _check_may_post(round_, by, fighter, fighters, posted)
            post = _create(round_, by, fighter, prepared)
        elif post.is_sent_back or not prepared.content.is_in(post):
            check_editable(post, scene, version)
            _edit(round_, by, post, prepared, fighters, posted)
        if fighter.key not in posted:
            _pass_the_move(round_, by, fighters, posted | {fighter.key})
        return post


def set_standing_default(fighter: Fighter, declaration: Json | None) -> None:
    """What the fighter does when a round closes without its post. None is nothing at all."""
    with changing(fighter.scene, privately=True) as scene:
        round_in_play(scene)
        scene.fighters.filter(pk=fighter.pk).update(standing_default=declaration)


def _is_covert(fighter: Fighter) -> bool:
    round_ = fighter.scene.current_round
    return round_ is not None and fighter.key in round_.covert


def _check_commands(by: Member, fighter: Fighter, round_: Round) -> None:
    if fighter.key not in round_.opening:
        raise RefusedError(_("%(name)s is no longer in the fight.") % {"name": fighter.name})
    if not by.is_master and fighter.controller_id != by.pk:
        raise RefusedError(_("%(name)s is now played by someone else.") % {"name": fighter.name})


def _check_may_post(
    round_: Round, by: Member, fighter: Fighter, fighters: dict[str, Fighter], posted: set[str]
) -> None:
    if not round_.is_open:
        raise RefusedError(_("The round is closed. Only a master can reopen it."))
    if by.is_master or not round_.scene.takes_posts_in_turn:
        return
    moving = to_move(round_.scene, round_, fighters.values(), posted)
    if fighter in awaited(round_, fighters.values(), posted) and fighter not in moving:
        message = _("Posts come in turn order here, and it is not your turn yet. Next: %(name)s.")
        raise RefusedError(message % {"name": moving[-1].name})


def _create(round_: Round, by: Member, fighter: Fighter, prepared: Prepared) -> Post:
    post = Post.objects.create(
        scene=round_.scene,
        kind=PostKind.ACTION,
        round=round_,
        fighter=fighter,
        character_id=fighter.character_id,
        speaker=fighter.name,
        author_id=fighter.controller_id or by.pk,
        entered_by=by,
        **prepared.fields,
    )
    record_change(round_, ChangeKind.POSTED, by, fighter.name)
    return post


def _edit(
    round_: Round,
    by: Member,
    post: Post,
    prepared: Prepared,
    fighters: dict[str, Fighter],
    posted: set[str],
) -> None:
    fighter = next(each for each in fighters.values() if each.pk == post.fighter_id)
    if prepared.content.declaration != post.declaration:
        if is_declaration_locked(post, round_, posted):
            raise RefusedError(
                _("A later fighter has posted, so the actions are locked. The text can be edited.")
            )
        in_view = (fighters[key] for key in posted if key not in round_.covert)
        if not round_.scene.is_sealed and any(map(fighter.opposes, in_view)):
            post.changed_after_opponent = True
    post.author_id = fighter.controller_id or by.pk
    post.is_sent_back = False
    revise(post, by, prepared)
    record_change(round_, ChangeKind.EDITED, by, fighter.name)


def _pass_the_move(
    round_: Round, by: Member, fighters: dict[str, Fighter], posted: set[str]
) -> None:
    if not awaited(round_, fighters.values(), posted):
        others = set(masters_of(round_.scene)) - {by}
        tell(others, NoticeKind.ALL_POSTED, round_, occasion=str(round_.version))
    elif round_.scene.takes_posts_in_turn and round_.is_open:
        tell_whose_move(round_, posted=posted, but=by)
