"""Telling members what happened in a round."""

from collections.abc import Iterable

from apps.campaigns.models import Member
from apps.notifications.models import NoticeKind
from apps.notifications.services import notify
from apps.scenes.models import Round, Scene


def tell(
    members: Iterable[Member],
    kind: NoticeKind,
    round_: Round,
    *,
    occasion: str = "",
    path: str = "",
    is_known: bool = False,
) -> None:
    """Each member gets one notice of a kind per round, or per `occasion` within it."""
    notify(
        members,
        kind,
        cause=cause_of(round_, occasion),
        title=round_.scene.title,
        round_number=round_.number,
        path=path or round_.scene.get_absolute_url(),
        is_known=is_known,
    )


def cause_of(round_: Round, occasion: str = "") -> str:
    return f"{causes_in(round_.scene)}{round_.number}/{occasion}"


def causes_in(scene: Scene) -> str:
    """What the causes of all the scene's notices start with."""
    return f"{scene.key}/"
