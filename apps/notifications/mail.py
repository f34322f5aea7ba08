"""Notices by e-mail. All that wait for one user from one campaign go in one letter."""

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone, translation

from apps.accounts.models import User
from apps.common.background import survived
from apps.notifications.models import Notice
from apps.notifications.retries import LEASE, pause_after
from apps.notifications.smtp import try_to_send
from apps.notifications.unsubscribing import unsubscribe_path


def send_due_mail() -> None:
    for user_id, member_id in set(_due().values_list("user_id", "member_id")):
        with survived(f"mail for user {user_id}"):
            if notices := _claim(Notice.objects.filter(user_id=user_id, member_id=member_id)):
                _deliver(notices)


def _due() -> QuerySet[Notice]:
    return Notice.objects.filter(due_at__lte=timezone.now())


def _claim(own: QuerySet[Notice]) -> list[Notice]:
    """One statement takes them all, so two workers can't make two letters of one result."""
    lease = timezone.now() + LEASE
    if not (own & _due()).update(due_at=lease):
        return []
    taken = own.filter(due_at=lease)
    return list(taken.select_related("user", "member__campaign").order_by("pk"))


def _deliver(notices: list[Notice]) -> None:
    rows = Notice.objects.filter(pk__in=[notice.pk for notice in notices])
    attempts = min(notice.attempts for notice in notices) + 1
    user = _recipient(notices[0])
    if user is None or try_to_send(_letter(user, notices), attempts):
        rows.update(due_at=None)
    else:
        rows.update(attempts=attempts, due_at=timezone.now() + pause_after(attempts))


def _recipient(notice: Notice) -> User | None:
    user, has_left = notice.user, notice.member and not notice.member.is_active
    if not (settings.MAIL_IS_SET_UP and user) or has_left:
        return None
    return user if user.is_active and user.wants_email and user.email else None


def _letter(user: User, notices: list[Notice]) -> EmailMessage:
    campaign = notices[0].member.campaign if notices[0].member else None
    usual_language = campaign.language if campaign else settings.LANGUAGE_CODE
    way_out = settings.BASE_URL + unsubscribe_path(user)
    context = {"notices": notices, "campaign": campaign, "site": settings.BASE_URL}
    with translation.override(user.language or usual_language):
        subject = " ".join(str(notices[-1]).split())
        body = render_to_string("notifications/letter.txt", {**context, "way_out": way_out})
    headers = {
        "List-Unsubscribe": f"<{way_out}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
    }
    return EmailMessage(subject, body, to=[user.email], headers=headers)
