import re
from typing import Any
from urllib.parse import parse_qs, urlsplit

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.notifications.models import Service

_OPTION = r"(?:thread_id=\d{1,20}|wait=\w+)"
_WEBHOOK = re.compile(
    r"\Ahttps://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/"
    r"\d{5,20}/[\w-]{30,200}/?"
    rf"(?:\?{_OPTION}(?:&{_OPTION})*)?\Z",
    re.ASCII,
)


def _matching(pattern: str, **options: Any) -> forms.RegexField:
    return forms.RegexField(re.compile(rf"\A(?:{pattern})\Z", re.ASCII), strip=True, **options)


def _secret_input() -> forms.PasswordInput:
    """It is never filled in again, not even beside an error."""
    return forms.PasswordInput(attrs={"autocomplete": "new-password"})


class ChannelForm(forms.Form):
    service: Service

    name = forms.CharField(
        label=_("Name (optional)"),
        max_length=60,
        required=False,
        help_text=_("To tell your channels apart."),
    )
    thread = _matching(
        r"\d{1,20}",
        label=_("Thread or topic number (optional)"),
        required=False,
        help_text=_("Needed for a forum channel, or a group with topics."),
        error_messages={"invalid": _("Enter digits only.")},
    )

    def channel_fields(self) -> dict[str, str]:
        return {"service": self.service, **self.cleaned_data}


class DiscordForm(ChannelForm):
    service = prefix = Service.DISCORD
    field_order = ["webhook"]

    webhook = forms.RegexField(
        _WEBHOOK,
        strip=True,
        label=_("Webhook address"),
        widget=_secret_input(),
        help_text=_(
            "In Discord: the channel’s settings, Integrations, Webhooks, Copy Webhook URL."
        ),
        error_messages={
            "invalid": _(
                "Paste the whole address. It starts with https://discord.com/api/webhooks/"
            )
        },
    )

    def clean(self) -> dict[str, Any]:
        options = parse_qs(urlsplit(self.cleaned_data.get("webhook", "")).query)
        if "thread_id" in options and "thread" in self.cleaned_data:
            thread = options["thread_id"][0]
            if self.cleaned_data["thread"] in ("", thread):
                self.cleaned_data["thread"] = thread
            else:
                self.add_error("thread", _("The address names another thread. Leave this empty."))
        return self.cleaned_data

    def channel_fields(self) -> dict[str, str]:
        """Only the id, the token and the thread are kept of the address."""
        fields = super().channel_fields()
        *_start, target, token = urlsplit(fields.pop("webhook")).path.rstrip("/").split("/")
        return {**fields, "target": target, "token": token}


class TelegramForm(ChannelForm):
    service = prefix = Service.TELEGRAM
    field_order = ["token", "target"]

    token = _matching(
        r"\d{5,20}:[\w-]{30,100}",
        label=_("Bot token"),
        widget=_secret_input(),
        help_text=_("Make a bot with @BotFather, and add it to your chat."),
        error_messages={"invalid": _("Paste the whole token: digits, a colon, then letters.")},
    )
    target = _matching(
        r"-?\d{1,20}|@\w{4,32}",
        label=_("Chat"),
        help_text=_("Its public name, such as @our_game, or its number, such as -1001234567890."),
        error_messages={"invalid": _("Enter a name that starts with @, or a number.")},
    )
