"""Telling members what happened in a round."""

from collections.abc import Collection, Iterable

from apps.campaigns.models import Member, Role
from apps.notifications.models import NoticeKind
from apps.notifications.services import mark_calls_read, notify
from apps.scenes.models import Round, Scene
from apps.scenes.waiting import players_of, to_move


def masters_of(scene: Scene) -> Iterable[Member]:
    return scene.campaign.members.filter(role=Role.MASTER, is_active=True)


def tell(
    members: Iterable[Member],
    kind: NoticeKind,
    round_: Round,
    *,
    occasion: str = "",
    path: str = "",
) -> None:
    """Each member gets one notice of a kind per round, or per `occasion` within it."""
    notify(
        members,
        kind,
        cause=_cause_of(round_) + occasion,
        title=round_.scene.title,
        round_number=round_.number,
        path=path or round_.scene.get_absolute_url(),
    )


def withdraw_calls(round_: Round) -> None:
    """The round is over, so what its notices asked for no longer counts as news."""
    mark_calls_read(round_.scene.campaign, _cause_of(round_))


def tell_whose_move(round_: Round, *, posted: Collection[str] = (), but: Member | None) -> None:
    """Tell those who may post now, but not the one who has just made it so."""
    scene = round_.scene
    fighters = to_move(scene, round_, scene.fighters.select_related("controller"), posted)
    tell(players_of(fighters, masters_of(scene)) - {but}, NoticeKind.YOUR_MOVE, round_)


def tell_whose_move_now(round_: Round, *, but: Member) -> None:
    """After a change to the fighters, which can make it someone's move in mid-round."""
    if round_.is_open:
        posted = round_.scene.fighters.filter(posts__round=round_, posts__is_sent_back=False)
        tell_whose_move(round_, posted=set(posted.values_list("key", flat=True)), but=but)


def _cause_of(round_: Round) -> str:
    return f"{round_.scene.key}/{round_.number}/"
