"""Notices by e-mail. All that wait for one member go in one letter."""

import logging
from smtplib import SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone, translation

from apps.accounts.models import User
from apps.campaigns.models import Member
from apps.common.background import survived
from apps.notifications.models import Notice
from apps.notifications.retries import LEASE, MOST_ATTEMPTS, pause_after
from apps.notifications.unsubscribing import unsubscribe_path

logger = logging.getLogger(__name__)


def send_due_mail() -> None:
    for member_id in set(_due().values_list("member_id", flat=True)):
        with survived(f"mail for member {member_id}"):
            if notices := _claim(member_id):
                _deliver(notices)


def _due() -> QuerySet[Notice]:
    return Notice.objects.filter(due_at__lte=timezone.now())


def _claim(member_id: int) -> list[Notice]:
    """One statement takes them all, so two workers can't make two letters of one result."""
    lease = timezone.now() + LEASE
    if not _due().filter(member_id=member_id).update(due_at=lease):
        return []
    taken = Notice.objects.filter(member_id=member_id, due_at=lease)
    return list(taken.select_related("member__user", "member__campaign").order_by("pk"))


def _deliver(notices: list[Notice]) -> None:
    rows = Notice.objects.filter(pk__in=[notice.pk for notice in notices])
    attempts = min(notice.attempts for notice in notices) + 1
    try:
        if user := _recipient(notices[0].member):
            _letter(user, notices).send()
    except (OSError, ValueError) as error:
        logger.warning("An e-mail could not be sent (attempt %s): %r", attempts, error)
        if attempts < MOST_ATTEMPTS and not _is_final(error):
            rows.update(attempts=attempts, due_at=timezone.now() + pause_after(attempts))
            return
    rows.update(due_at=None)


def _recipient(member: Member) -> User | None:
    user = member.user
    if not (settings.MAIL_IS_SET_UP and member.is_active and user):
        return None
    return user if user.is_active and user.wants_email and user.email else None


def _is_final(error: Exception) -> bool:
    """Whether the address is at fault, rather than the mail server."""
    if isinstance(error, SMTPRecipientsRefused):
        return all(code >= 500 for code, _reason in error.recipients.values())
    return not isinstance(error, OSError)


def _letter(user: User, notices: list[Notice]) -> EmailMessage:
    campaign = notices[0].member.campaign
    way_out = settings.BASE_URL + unsubscribe_path(user)
    context = {"notices": notices, "campaign": campaign, "site": settings.BASE_URL}
    with translation.override(user.language or campaign.language):
        subject = " ".join(str(notices[-1]).split())
        body = render_to_string("notifications/letter.txt", {**context, "way_out": way_out})
    headers = {
        "List-Unsubscribe": f"<{way_out}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
    }
    return EmailMessage(subject, body, to=[user.email], headers=headers)
