from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.db.models.expressions import Combinable
from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import RefusedError, StaleError
from apps.common.keys import new_key
from apps.common.prepared import Parameter, PreparedQuery
from apps.scenes.calls import update_calls
from apps.scenes.models import Change, ChangeKind, Fighter, Round, Scene
from apps.scenes.moves import Moves
from apps.scenes.selectors import moves_in
from apps.scenes.stamps import stamp_after_a_post
from apps.scenes.turn_clock import follow_the_turn

_scene = Scene.objects.filter(pk=Parameter("pk"))
_SCENE = PreparedQuery(_scene.select_related("campaign", "current_round"))


@contextmanager
def changing(
    scene: Scene, *, by: Member | None = None, privately: bool = False, only_posts: bool = False
) -> Iterator[Scene]:
    """Hold the scene's lock for one transaction, and give the scene as it is now.

    Open pages refresh afterwards, unless the change is made `privately`; if it touches
    `only_posts` of the current round, they fetch just those. Those to whom it passes the move
    are told, except the member that it is made `by`.
    """
    with transaction.atomic():
        yield _lock(scene, _next_stamp(privately=privately, only_posts=only_posts))
        _pass_the_move_as_stored(scene, by)


def _next_stamp(*, privately: bool, only_posts: bool) -> Combinable | str:
    if privately:
        return F("stamp")
    return stamp_after_a_post() if only_posts else new_key()


@contextmanager
def drafting(scene: Scene) -> Iterator[Scene]:
    """Like `changing`, for the masters' work on a result: no player sees it, or is called by it."""
    with transaction.atomic():
        yield _lock(scene, F("stamp"))


def _lock(scene: Scene, stamp: Combinable | str) -> Scene:
    # An UPDATE locks the row in PostgreSQL and in SQLite alike. Reading afterwards, rather
    # than with FOR UPDATE, means that the joined rows are fresh too.
    if not Scene.objects.filter(pk=scene.pk).update(stamp=stamp):
        raise RefusedError(_("This scene no longer exists."))
    return _read(scene)


def _read(scene: Scene) -> Scene:
    [fresh] = _SCENE.fetch(pk=scene.pk)
    if fresh.current_round:
        fresh.current_round.scene = fresh
    return fresh


def pass_the_move(moves: Moves, by: Member | None) -> None:
    follow_the_turn(moves)
    update_calls(moves, by)


def _pass_the_move_as_stored(scene: Scene, by: Member | None) -> None:
    """So it doesn't matter how the change was written."""
    if round_ := _read(scene).current_round:
        pass_the_move(moves_in(round_), by)


@contextmanager
def holding(scene: Scene) -> Iterator[None]:
    """One transaction on a member's own rows in the scene, which can't be deleted meanwhile."""
    with transaction.atomic():
        if not Scene.objects.filter(pk=scene.pk).select_for_update(no_key=True).exists():
            raise RefusedError(_("This scene no longer exists."))
        yield


@contextmanager
def changing_the_field(
    scene: Scene, round_number: int | None = None, *, by: Member | None = None
) -> Iterator[Round]:
    """Like `changing`, but pages that refreshed with nothing new would tell of a covert fighter."""
    with changing(scene, by=by, privately=True) as scene:
        round_ = round_in_play(scene, round_number)
        before = _in_players_view(round_)
        yield round_
        if _in_players_view(round_) != before:
            _refresh_open_pages(scene)


@contextmanager
def changing_posts_of(scene: Scene, fighters: Iterable[Fighter], *, by: Member) -> Iterator[Scene]:
    """Like `changing`, and privately if all these fighters are covert."""
    with posting_for(scene, fighters) as scene:
        yield scene
        _pass_the_move_as_stored(scene, by)


@contextmanager
def posting_for(scene: Scene, fighters: Iterable[Fighter]) -> Iterator[Scene]:
    """Like `changing_posts_of`, for a caller that has the rows to `pass_the_move` itself."""
    keys = {fighter.key for fighter in fighters}
    seemed_covert = _are_covert(keys, scene)
    with transaction.atomic():
        scene = _lock(scene, _next_stamp(privately=seemed_covert, only_posts=True))
        # One of them may have come into view since the scene was read.
        if seemed_covert and not _are_covert(keys, scene):
            _refresh_open_pages(scene)
        yield scene


def _are_covert(keys: set[str], scene: Scene) -> bool:
    return scene.current_round is not None and keys.issubset(scene.current_round.covert)


def _refresh_open_pages(scene: Scene) -> None:
    Scene.objects.filter(pk=scene.pk).update(stamp=new_key())


def _in_players_view(round_: Round) -> list[object]:
    players = dict(round_.scene.fighters.values_list("key", "controller_id"))
    known = [key for key in round_.order if players[key] or key not in round_.covert]
    # A covert fighter's player hears of its state by a stamp of their own.
    in_view = {key: round_.states[key] for key in known if key not in round_.covert}
    return [round_.rulebook_copy_id, in_view, *((key, players[key]) for key in known)]


def round_in_play(scene: Scene, number: int | None = None) -> Round:
    """The running fight's round, which must still be the one that a form was made for."""
    if scene.is_finished:
        raise RefusedError(_("This fight is over."))
    if scene.current_round is None:
        raise RefusedError(_("The fight hasn’t started yet."))
    if number not in (None, scene.current_round.number):
        raise StaleError(
            _("Round %(old)s has been published, and the fight is now in round %(new)s.")
            % {"old": number, "new": scene.current_round.number}
        )
    return scene.current_round


def record_change(round_: Round, kind: ChangeKind, by: Member | None, subject: str = "") -> None:
    """Raise the round's version, so that a desk drawn before this change can't publish."""
    round_.version += 1
    Round.objects.filter(pk=round_.pk).update(version=round_.version)
    Change.objects.create(
        round=round_, version=round_.version, kind=kind, made_by=by, subject=subject
    )
