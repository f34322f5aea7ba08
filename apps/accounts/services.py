"""Changes to an account."""

from datetime import date

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from django.db import transaction
from django.urls import reverse

from apps.accounts.models import ResetRequest, User
from apps.common.background import Lane, nudge


def set_preferences(
    user: User,
    *,
    language: str,
    time_zone: str,
    away_from: date | None,
    away_until: date | None,
    wants_email: bool,
) -> None:
    User.objects.filter(pk=user.pk).update(
        language=language,
        time_zone=time_zone,
        away_from=away_from,
        away_until=away_until,
        wants_email=wants_email,
    )


@transaction.atomic
def change_email(user: User, email: str) -> None:
    user.email = email.lower()
    user.save(update_fields=["email"])
    # allauth keeps its own list, and any address left in it could still reset the password.
    EmailAddress.objects.filter(user=user).delete()


def ask_for_reset(email: str, language: str) -> None:
    """It does the same for any address, so that its speed doesn't tell which have accounts."""
    if not ResetRequest.objects.filter(email=email.lower()).exists():
        ResetRequest.objects.create(email=email.lower(), language=language)
    nudge(Lane.MAIL)


def password_link_path(user: User) -> str:
    """Where the user can choose a password, once. It stops working when they sign in."""
    token = default_token_generator.make_token(user)
    return reverse("account_reset_password_from_key", args=[user_pk_to_url_str(user), token])
