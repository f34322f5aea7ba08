"""Signing up and signing in, through django-allauth."""

import os

from django.core.exceptions import ImproperlyConfigured

SIGN_UP = os.environ.get("SIGN_UP") or "open"
if SIGN_UP not in {"open", "invited"}:
    raise ImproperlyConfigured(f"SIGN_UP must be 'open' or 'invited', not {SIGN_UP!r}.")

AUTHENTICATION_BACKENDS = ["apps.accounts.backends.Backend"]
AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator",
        "OPTIONS": {"user_attributes": ["username", "email"]},
    },
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 3 * 24 * 60 * 60
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"

ACCOUNT_ADAPTER = "apps.campaigns.membership.sign_up.InvitationAdapter"
ACCOUNT_FORMS = {
    "login": "apps.accounts.forms.entrance.SignInForm",
    "signup": "apps.accounts.forms.entrance.SignUpForm",
    "change_password": "apps.accounts.forms.entrance.ChangePasswordForm",
    "reset_password": "apps.accounts.forms.entrance.AskForResetForm",
    "reset_password_from_key": "apps.accounts.forms.entrance.NewPasswordForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True

# Addresses can't be verified without a mail server. They aren't unique either, so that
# nobody can occupy another's address, or learn from sign-up that it is in use.
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
