from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.common.forms import OnceForm
from apps.common.text import fold_words
from apps.home.samples.scripts import SCRIPTS


class SampleForm(OnceForm):
    sample = forms.ChoiceField(choices=[(name, name) for name in SCRIPTS])


class CampaignDeletionForm(forms.Form):
    name = forms.CharField(label=_("To confirm, type the campaign’s name"), max_length=200)

    def __init__(self, data: QueryDict | None, *, expected: str) -> None:
        super().__init__(data)
        self.expected = expected

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if fold_words(name) != fold_words(self.expected):
            raise ValidationError(_("That is not the campaign’s name."))
        return name


class AccountDeletionForm(forms.Form):
    password = forms.CharField(
        label=_("To confirm, type your password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, data: QueryDict | None, *, user: User) -> None:
        super().__init__(data)
        self.user = user

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if not self.user.check_password(password):
            raise ValidationError(_("That is not your password."))
        return password
