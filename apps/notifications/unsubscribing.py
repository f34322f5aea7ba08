"""The link in every e-mail that stops them, with no need to sign in."""

from django.core import signing
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse

from apps.accounts.models import User

_SALT = "unsubscribe"


def unsubscribe_path(user: User) -> str:
    return reverse("unsubscribe", args=[signing.Signer(salt=_SALT).sign_object(user.pk)])


def get_subscriber(token: str) -> User:
    try:
        return get_object_or_404(User, pk=signing.Signer(salt=_SALT).unsign_object(token))
    except signing.BadSignature:
        raise Http404 from None


def unsubscribe(user: User) -> None:
    User.objects.filter(pk=user.pk).update(wants_email=False)
