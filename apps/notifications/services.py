from collections.abc import Iterable
from datetime import datetime

from django.conf import settings
from django.utils import timezone

from apps.campaigns.models import Campaign, Member
from apps.common.background import Lane, nudge
from apps.notifications.models import Notice, NoticeKind
from apps.notifications.models.notice import CALLS_TO_ACT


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
    due_at = timezone.now() if settings.MAIL_IS_SET_UP else None
    notices = [
        Notice(
            member=member,
            kind=kind,
            cause=cause,
            title=title,
            round_number=round_number,
            path=path,
            due_at=due_at,
        )
        for member in members
        if member.is_active and member.user_id
    ]
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
    if notices and due_at:
        nudge(Lane.MAIL)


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
