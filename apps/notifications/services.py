from collections.abc import Iterable

from apps.campaigns.models import Member
from apps.notifications.models import Notice, NoticeKind


def notify(
    members: Iterable[Member],
    kind: NoticeKind,
    *,
    cause: str,
    title: str,
    round_number: int,
    path: str,
) -> None:
    """Store a notice for each member. Call it in the transaction that makes its cause."""
    notices = [
        Notice(
            member=member, kind=kind, cause=cause, title=title, round_number=round_number, path=path
        )
        for member in members
        if member.is_active and member.user_id
    ]
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
