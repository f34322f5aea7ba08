"""Where django-allauth asks how this site does things."""

# django-allauth ships no types.
# mypy: allow-subclassing-any, no-warn-return-any

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User, find_user
from apps.accounts.names import tidy_name, validate_name
from apps.common.text import fold


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_taken": _("That name is taken. If it is yours, sign in."),
        "username_password_mismatch": _("That name and password don’t match."),
        "enter_current_password": _("That is not your current password."),
        "too_many_login_attempts": _("Too many failed attempts. Try again in a few minutes."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.SIGN_UP == "open"

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = tidy_name(username)
        validate_name(name)
        if find_user(name):
            raise self.validation_error("username_taken")
        return name

    def new_user(self, request: HttpRequest) -> User:
        return User(language=get_language())

    def authenticate(self, request: HttpRequest, **credentials: Any) -> AbstractBaseUser | None:
        if user := find_user(credentials.get("username", "")):
            credentials["username"] = user.username
        return super().authenticate(request, **credentials)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """What wrong passwords are counted by. allauth's has the Host header, which anyone varies.

        Guesses are at one password, so a new one lifts the lock, whichever process sets it.
        """
        name = credentials.get("username", "")
        user = find_user(name)
        return f"{fold(tidy_name(name))}:{user.password if user else ''}"
