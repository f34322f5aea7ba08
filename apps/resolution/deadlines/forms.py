from datetime import date, datetime, timedelta
from typing import Any

from django import forms
from django.core import signing
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.resolution.deadlines.clock import Clock
from apps.scenes.models import Round

FURTHEST = timedelta(days=366)
EXTENSIONS = {"hour": timedelta(hours=1), "day": timedelta(days=1), "days": timedelta(days=3)}
ACTIONS = [*EXTENSIONS, "move", "pause", "resume", "remove"]


def seen_token(round_: Round) -> str:
    """The round and the clock that a page shows, for its form to send back."""
    deadline = round_.deadline.isoformat() if round_.deadline else None
    left = None if round_.paused_with is None else round_.paused_with.total_seconds()
    return signing.Signer(salt=__name__).sign_object([round_.number, deadline, left])


class LocalTimeField(forms.DateTimeField):
    widget = forms.DateTimeInput(format="%Y-%m-%dT%H:%M", attrs={"type": "datetime-local"})

    def to_python(self, value: str | date | None) -> datetime | None:
        try:
            return super().to_python(value)
        except ValidationError as error:
            if error.code != "ambiguous_timezone":
                raise
            raise ValidationError(
                _("The clocks change then, so this time comes twice or never. Choose another.")
            ) from None


class DeadlineForm(forms.Form):
    seen = forms.CharField(widget=forms.HiddenInput)
    action = forms.ChoiceField(choices=[(action, action) for action in ACTIONS])
    when = LocalTimeField(label=_("Or choose the time"), required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        zone = timezone.get_current_timezone_name()
        self.fields["when"].help_text = _("Time zone: %(zone)s") % {"zone": zone}
        self.fields["when"].required = self.data.get("action") == "move"

    def clean_seen(self) -> tuple[int, Clock]:
        try:
            signed = self.cleaned_data["seen"]
            number, deadline, left = signing.Signer(salt=__name__).unsign_object(signed)
        except signing.BadSignature:
            raise ValidationError(_("This form is out of date.")) from None
        return number, Clock(
            datetime.fromisoformat(deadline) if deadline else None,
            None if left is None else timedelta(seconds=left),
        )

    def clean_when(self) -> datetime | None:
        when: datetime | None = self.cleaned_data["when"]
        now = timezone.now()
        if when and self.fields["when"].required and not now < when <= now + FURTHEST:
            raise ValidationError(_("Choose a time in the future, within a year from now."))
        return when

    def wanted(self, seen: Clock) -> Clock:
        match self.cleaned_data["action"]:
            case "move":
                return Clock(self.cleaned_data["when"])
            case "pause":
                return seen.paused()
            case "resume":
                return seen.resumed()
            case "remove":
                return Clock()
            case extension:
                return seen.extended(EXTENSIONS[extension])
