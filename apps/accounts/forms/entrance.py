"""django-allauth's forms, in our words."""

# django-allauth ships no types.
# mypy: allow-subclassing-any, no-warn-return-any

from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from apps.accounts.services import ask_for_reset

PASSWORD_HELP = _("At least 8 characters. A few unrelated words make a good one.")
NEW_PASSWORD_WORDS = {
    "password1": (_("New password"), PASSWORD_HELP),
    "password2": (_("New password again"), ""),
}


class Reworded(forms.Form):
    """Gives each field the label and help that `words` has for it, and no placeholder."""

    words: dict[str, tuple[Any, Any]] = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, (label, help_text) in self.words.items():
            field = self.fields[name]
            field.label, field.help_text = label, help_text
            field.widget.attrs.pop("placeholder", None)


class SignInForm(Reworded, allauth.LoginForm):
    words = {"login": (_("Name"), ""), "password": (_("Password"), "")}


class SignUpForm(Reworded, allauth.SignupForm):
    field_order = ["username", "password1", "email"]
    words = {
        "username": (_("Name"), _("What your group knows you by. Any alphabet, spaces too.")),
        "password1": (_("Password"), PASSWORD_HELP),
        "email": (
            _("E-mail (optional)"),
            _("Only for resetting your password, and for notices if you ask."),
        ),
    }


class ChangePasswordForm(Reworded, allauth.ChangePasswordForm):
    words = {"oldpassword": (_("Current password"), ""), **NEW_PASSWORD_WORDS}


class AskForResetForm(Reworded, allauth.ResetPasswordForm):
    """allauth's would look the address up, and send the letter, while the visitor waits."""

    email = forms.EmailField(max_length=254, widget=forms.EmailInput({"autocomplete": "email"}))
    words = {"email": (_("E-mail"), "")}

    def clean_email(self) -> str:
        return self.cleaned_data["email"]

    def save(self, request: HttpRequest, **options: Any) -> str:
        ask_for_reset(self.cleaned_data["email"], get_language())
        return self.cleaned_data["email"]


class NewPasswordForm(Reworded, allauth.ResetPasswordKeyForm):
    words = NEW_PASSWORD_WORDS
