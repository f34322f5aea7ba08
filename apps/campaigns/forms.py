"""The forms that create a campaign and change its settings."""

from django import forms
from django.conf import settings
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from apps.campaigns import copy_layout
from apps.campaigns.models import System
from apps.campaigns.services import AllSettings, Settings
from apps.campaigns.starter import EMPTY_BOOK, STARTING_POINTS
from apps.common.fields import ProseField, refuse_hide
from apps.common.forms import OnceForm
from apps.common.versions import VersionedForm
from apps.engine.systems import SYSTEMS

SYSTEMS_EXPLAINED = {key: point.label for key, point in STARTING_POINTS.items() if key in SYSTEMS}


class CampaignForm(forms.Form):
    name = forms.CharField(label=_("Name of the campaign"), max_length=120)
    system = forms.ChoiceField(
        label=_("Rule system"),
        choices=SYSTEMS_EXPLAINED.items(),
        initial=System.TIMELINE,
        widget=forms.RadioSelect,
    )
    language = forms.ChoiceField(
        label=_("Language of play"),
        choices=settings.LANGUAGES,
        help_text=_("Result posts and the starter abilities are written in it."),
    )
    description = ProseField(
        label=_("Description (optional)"),
        max_length=10_000,
        required=False,
        validators=[refuse_hide],
    )
    is_public = forms.BooleanField(
        label=_("Anyone with the address may read"),
        required=False,
        help_text=_("Otherwise only members can. Either way, only members can post."),
    )

    @property
    def settings(self) -> Settings:
        return Settings(
            name=self.cleaned_data["name"],
            description=self.cleaned_data["description"],
            system=self.cleaned_data["system"],
            language=self.cleaned_data["language"],
            is_public=self.cleaned_data["is_public"],
        )


class NewCampaignForm(CampaignForm, OnceForm):
    # Released under this name, when each system had one starting point.
    system = forms.ChoiceField(
        label=_("Starting point"),
        choices=[(key, point.label) for key, point in STARTING_POINTS.items()],
        initial=System.TIMELINE,
        widget=forms.RadioSelect,
        help_text=_("Each has a sample fight on the home page."),
    )
    empty_system = forms.ChoiceField(
        label=_("Rule system of the empty book"),
        choices=[(each, each.label) for each in System if SYSTEMS[each].has("actions")],
        initial=STARTING_POINTS[EMPTY_BOOK].system,
        required=False,
    )

    field_order = ["name", "system", "empty_system"]

    @property
    def starting_point(self) -> str:
        key: str = self.cleaned_data["system"]
        return key

    @property
    def settings(self) -> Settings:
        chosen = self.cleaned_data["empty_system"] if self.starting_point == EMPTY_BOOK else ""
        typed = super().settings
        typed["system"] = chosen or STARTING_POINTS[self.starting_point].system
        return typed


def _pattern_field(
    label: StrOrPromise, blanks: copy_layout.Blanks, example: StrOrPromise
) -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=format_lazy("{} {}", _("Filled in for you:"), blanks),
        max_length=copy_layout.LONGEST,
        required=False,
        validators=[blanks.check],
        widget=forms.TextInput({"placeholder": example}),
    )


class SettingsForm(CampaignForm, VersionedForm):
    add_starter_library = forms.BooleanField(
        label=_("If the system changes, add its starter abilities to the rule book"),
        required=False,
        initial=True,
    )
    copy_heading = _pattern_field(
        _("Heading"), copy_layout.HEADING, pgettext_lazy("blanks", "[b]{scene}, round {round}[/b]")
    )
    copy_status_line = _pattern_field(
        _("Each fighter’s status line"),
        copy_layout.STATUS_LINE,
        pgettext_lazy("blanks", "[b]{name}[/b] | HP {health} | {state}"),
    )

    @property
    def settings(self) -> AllSettings:
        return AllSettings(
            **super().settings,
            copy_heading=self.cleaned_data["copy_heading"],
            copy_status_line=self.cleaned_data["copy_status_line"],
        )
