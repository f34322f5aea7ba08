from collections.abc import Collection, Iterable
from datetime import datetime

from django.conf import settings
from django.utils import timezone

from apps.accounts.models import User
from apps.campaigns.models import Campaign, Member
from apps.common.background import Lane, nudge
from apps.common.prepared import Parameter, PreparedQuery
from apps.notifications.models import Notice, NoticeKind
from apps.notifications.models.notice import CALLS_TO_ACT

_CALLS = PreparedQuery(
    Notice.objects.filter(
        member__campaign=Parameter("campaign"),
        kind__in=CALLS_TO_ACT,
        cause__startswith=Parameter("cause_prefix"),
    ).select_related("member")
)


def notify(
    members: Iterable[Member],
    kind: NoticeKind,
    *,
    cause: str,
    title: str,
    round_number: int | None = None,
    path: str,
    is_known: bool = False,
) -> None:
    """Store a notice for each member. Call it in the transaction that makes its cause.

    What `is_known` to them already is stored as read, and is not mailed.
    """
    now = timezone.now()
    due_at = now if settings.MAIL_IS_SET_UP and not is_known else None
    notices = [
        Notice(
            user_id=member.user_id,
            member=member,
            kind=kind,
            cause=cause,
            title=title,
            round_number=round_number,
            path=path,
            read_at=now if is_known else None,
            due_at=due_at,
        )
        for member in members
        if member.is_active and member.user_id
    ]
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
    if notices and due_at:
        nudge(Lane.MAIL)


def notify_user(user: User, kind: NoticeKind, *, cause: str, path: str) -> None:
    """Like `notify`, of something that happened outside any campaign."""
    due_at = timezone.now() if settings.MAIL_IS_SET_UP else None
    user.notices.get_or_create(kind=kind, cause=cause, defaults={"path": path, "due_at": due_at})
    if due_at:
        nudge(Lane.MAIL)


def calls_within(campaign_id: int, cause_prefix: str) -> list[Notice]:
    return _CALLS.fetch(campaign=campaign_id, cause_prefix=cause_prefix)


def withdraw(notices: Collection[Notice]) -> None:
    """They leave the list and the outbox, and their causes can be told of again."""
    if notices:
        Notice.objects.filter(pk__in=[notice.pk for notice in notices]).delete()


def mark_read(notices: Iterable[Notice]) -> None:
    if unread := [notice.pk for notice in notices if notice.read_at is None]:
        Notice.objects.filter(pk__in=unread).update(read_at=timezone.now())


def mark_calls_read(campaign: Campaign, cause_prefix: str) -> None:
    unread = Notice.objects.filter(member__campaign=campaign, read_at=None)
    calls = unread.filter(kind__in=CALLS_TO_ACT, cause__startswith=cause_prefix)
    calls.update(read_at=timezone.now())


def mark_read_within(path: str, member: Member, until: datetime) -> None:
    """One who has read a scene needs no notice that points into it."""
    seen = member.notices.filter(read_at=None, path__startswith=path, created_at__lte=until)
    seen.update(read_at=timezone.now())
