"""What comes from the clipboard, or from a saved page."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps import threads
from apps.common.errors import RefusedError
from apps.common.fields import ProseField
from apps.posts.pasting.wording import problem_in_words


class ClipboardForm(forms.Form):
    pasted = ProseField(
        label=gettext_lazy("Paste the round’s posts here"),
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 3}),
    )
    # The clipboard's HTML. As a file, since it may outgrow what a form's fields can hold.
    copied = forms.FileField(required=False, widget=forms.FileInput(attrs={"hidden": True}))

    def _html(self) -> str:
        return self._content("copied").decode(errors="replace")

    def _content(self, name: str) -> bytes:
        """One byte too many is enough for the reader to refuse it."""
        upload = self.cleaned_data[name]
        return upload.read(threads.MAX_BYTES + 1) if upload else b""


class PassageForm(ClipboardForm):
    pasted = ProseField(strip=False)

    def passage(self) -> threads.ForumPost:
        with _refusing_the_unreadable():
            return threads.read_passage(self.cleaned_data["pasted"], self._html())


class ThreadForm(ClipboardForm):
    page = forms.FileField(label=gettext_lazy("Or choose the saved page"), required=False)

    def posts(self, names: Sequence[str]) -> list[threads.ForumPost]:
        with _refusing_the_unreadable():
            posts = threads.read_copied(self.cleaned_data["pasted"], self._html(), names)
            if saved := self._content("page"):
                posts += threads.read_saved(saved, names)
        if not posts:
            raise RefusedError(_("There are no posts here. Paste some, or choose a saved page."))
        return posts


@contextmanager
def _refusing_the_unreadable() -> Iterator[None]:
    try:
        yield
    except threads.UnreadableError as error:
        raise RefusedError(problem_in_words(error.problem)) from error
