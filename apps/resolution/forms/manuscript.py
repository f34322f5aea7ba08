"""The forms for the master's own words."""

from collections.abc import Mapping

from django import forms
from django.utils.translation import gettext_lazy as _

from apps import markup
from apps.campaigns.models import Campaign
from apps.common.fields import ProseField, refuse_hide
from apps.resolution.models import Addition
from apps.ruleset.fields import ticks


def carried_text() -> ProseField:
    """Text that a form was drawn with, and sends back."""
    return ProseField(required=False, max_length=markup.MAX_LENGTH, widget=forms.HiddenInput)


class NarrationForm(forms.Form):
    narration = ProseField(label=_("Narration"), required=False, max_length=markup.MAX_LENGTH)
    # See `save_narration`.
    known = forms.CharField(required=False, max_length=5000, widget=forms.HiddenInput)
    stamp = forms.SlugField(required=False, max_length=32, widget=forms.HiddenInput)


class CorrectionForm(forms.Form):
    correction_reason = forms.CharField(
        label=_("Why is it corrected?"),
        help_text=_("The players are told, and the old version stays readable."),
        max_length=300,
        validators=[refuse_hide],
        error_messages={"required": _("Give the players a reason for the correction.")},
    )


class LineForm(forms.Form):
    line = forms.RegexField(r"^[\w:.-]+$", max_length=300, widget=forms.HiddenInput)
    facts = carried_text()
    replaces = carried_text()
    # What the players would read, which the wording starts from.
    computed = carried_text()
    wording = ProseField(
        label=_("Your wording"),
        help_text=_("Plain text. Players read it in place of the line and its “why”."),
        required=False,
        max_length=1000,
        validators=[refuse_hide],
    )
    is_hidden = forms.BooleanField(label=_("Hide this line from the players"), required=False)

    def clean(self) -> None:
        """The computed text is no rewording, and need not keep within a wording's limits."""
        computed = self.cleaned_data.pop("computed", "")
        if computed and computed.split() == str(self["wording"].data or "").split():
            self.errors.pop("wording", None)
            self.cleaned_data["wording"] = ""


class HidingForm(forms.Form):
    """A button sends one of the two, with the marks of what it hides or shows."""

    hide = forms.RegexField(r"^[\w:.-]+$", max_length=300, required=False)
    show = forms.RegexField(r"^[\w:.-]+( [\w:.-]+)*$", max_length=900, required=False)


class WhisperForm(forms.Form):
    key = forms.SlugField(max_length=32, widget=forms.HiddenInput)
    replaces = carried_text()
    text = ProseField(
        label=_("Private addition"),
        required=False,
        max_length=markup.MAX_LENGTH,
        validators=[refuse_hide],
    )

    def __init__(
        self, data: Mapping[str, object] | None, campaign: Campaign, addition: Addition
    ) -> None:
        initial = {**addition.to_json(), "replaces": addition.text}
        super().__init__(data, initial=initial, auto_id=f"whisper-{addition.key}-%s")
        members = campaign.members.filter(is_active=True).order_by("-role", "name")
        self.fields["to"] = ticks(members.values_list("key", "name"), _("For"))
        self.order_fields(["to"])

    def clean(self) -> None:
        if self.cleaned_data.get("text") and self.cleaned_data.get("to") == []:
            self.add_error("to", _("Choose who will read it."))


class SendBackForm(forms.Form):
    note = ProseField(label=_("What should the player change?"), max_length=2000)
