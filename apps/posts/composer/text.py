"""The text of a post."""

from django import forms
from django.core.validators import URLValidator
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from apps import markup
from apps.campaigns.models import Member
from apps.common.fields import ProseField
from apps.common.forms import OnceForm
from apps.common.keys import new_key
from apps.posts.composer.controls import LiveForm
from apps.posts.models import Post
from apps.posts.services.content import Content

MAX_URL_LENGTH = 500


class TextForm(LiveForm, OnceForm):
    prose = ProseField(
        label=_("Your post"),
        max_length=markup.MAX_LENGTH,
        error_messages={"required": _("Write something first.")},
    )
    private_note = ProseField(
        label=_("Private note: only you and the masters see it"),
        max_length=markup.MAX_LENGTH,
        required=False,
        widget=forms.Textarea(attrs={"rows": 2}),
    )

    def __init__(self, data: QueryDict, *, needs_prose: bool = True) -> None:
        super().__init__(data)
        self.fields["prose"].required = needs_prose
        self.suggest("once", new_key())

    def ask_for_source(self) -> None:
        """For a master, who may be writing for someone else."""
        self.fields["source_url"] = forms.CharField(
            label=_("Link to the original on the forum"),
            max_length=MAX_URL_LENGTH,
            required=False,
            validators=[URLValidator(["http", "https"])],
            error_messages={"invalid": _("Enter an address that starts with https:// or http://.")},
            widget=forms.TextInput(attrs={"inputmode": "url"}),
        )

    def name_the_notes_reader(self, former_player: Member | None) -> None:
        """Also for a master. A post's note stays with its author when the fighter changes hands."""
        note = self.fields["private_note"]
        if former_player:
            label = _("Private note: only the masters and this post’s author, %(name)s, see it")
            note.label = label % {"name": former_player.name}
        else:
            note.label = _("Private note: only this fighter’s player and the masters see it")

    def has_extras(self) -> bool:
        return bool(self.entered("private_note") or self.entered("source_url"))

    def hides_text(self) -> bool:
        return markup.has_hidden(self.entered("prose")[: markup.MAX_LENGTH])

    def content(self, earlier: Post | None = None) -> Content:
        """A link to the original stays when someone who isn't asked for it edits the post."""
        cleaned = self.cleaned_data
        source_url = cleaned.get("source_url", earlier.source_url if earlier else "")
        return Content(cleaned["prose"], cleaned["private_note"], source_url=source_url)


def with_added(text: str, addition: str) -> str:
    """Adding the same text twice adds it once."""
    is_repeat = f"\n\n{text}".endswith(f"\n\n{addition}")
    return text if is_repeat else f"{text}\n\n{addition}".strip()
