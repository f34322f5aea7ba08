"""Links to choose a new password, by e-mail. Only here is an address looked up."""

from allauth.account.utils import filter_users_by_email
from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.utils import timezone, translation

from apps.accounts.models import ResetRequest, User
from apps.accounts.services import password_link_path
from apps.common.background import claimed, survived
from apps.notifications.retries import LEASE, pause_after
from apps.notifications.smtp import try_to_send


def send_due_resets() -> None:
    for request in claimed(ResetRequest.objects.all(), lease=LEASE):
        with survived(f"password reset {request.pk}"):
            _answer(request)


def _answer(request: ResetRequest) -> None:
    row = ResetRequest.objects.filter(pk=request.pk)
    attempts = request.attempts + 1
    users = filter_users_by_email(request.email, is_active=True) if settings.MAIL_IS_SET_UP else []
    if all(try_to_send(_letter(user, request.language), attempts) for user in users):
        row.delete()
    else:
        row.update(attempts=attempts, due_at=timezone.now() + pause_after(attempts))


def _letter(user: User, language: str) -> EmailMessage:
    link = settings.BASE_URL + password_link_path(user)
    context = {"username": user.username, "password_reset_url": link}
    with translation.override(language):
        subject = render_to_string("account/email/password_reset_key_subject.txt").strip()
        body = render_to_string("account/email/password_reset_key_message.txt", context).strip()
    # To the account's own address: one that only compares equal may be somebody else's.
    return EmailMessage(
        subject, body, to=[user.email], headers={"Auto-Submitted": "auto-generated"}
    )
