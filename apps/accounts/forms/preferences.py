from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.accounts.zones import zone_choices

AS_THE_BROWSER = ("", _("As my browser says"))


class DayInput(forms.DateInput):
    input_type = "date"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%d")


class PreferencesForm(forms.Form):
    language = forms.ChoiceField(
        label=_("Language"), choices=[AS_THE_BROWSER, *settings.LANGUAGES], required=False
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=lambda: [AS_THE_BROWSER, *zone_choices()], required=False
    )
    away_from = forms.DateField(label=_("First day away"), widget=DayInput, required=False)
    away_until = forms.DateField(label=_("Last day away"), widget=DayInput, required=False)
    wants_email = forms.BooleanField(label=_("Send my notices by e-mail too"), required=False)

    def clean(self) -> dict[str, Any]:
        first, last = self.cleaned_data.get("away_from"), self.cleaned_data.get("away_until")
        if first and last and last < first:
            self.add_error("away_until", _("The last day can’t come before the first."))
        return self.cleaned_data


class EmailForm(forms.Form):
    email = forms.EmailField(
        label=_("E-mail"),
        max_length=254,
        required=False,
        help_text=_("Leave it empty to remove your address."),
    )
    # The address can reset the password, so a borrowed session must not be able to change it.
    password = forms.CharField(
        label=_("Current password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, data: QueryDict | None, user: User) -> None:
        super().__init__(data, initial={"email": user.email})
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise ValidationError(_("That is not your current password."))
