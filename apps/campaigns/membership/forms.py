from django import forms
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models import Role
from apps.common.forms import OnceForm


class InvitationForm(OnceForm):
    prefix = "invite"

    role = forms.ChoiceField(label=_("Role"), choices=Role.choices, initial=Role.PLAYER)
    days = forms.TypedChoiceField(
        label=_("Works for"),
        choices=[(1, _("a day")), (7, _("a week")), (30, _("a month"))],
        coerce=int,
        initial=7,
    )


class NameForm(OnceForm):
    name = forms.CharField(label=_("Name on the forum"), max_length=150)
