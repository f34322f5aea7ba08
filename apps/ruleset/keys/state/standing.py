"""How a fighter stands in a fight of words: its status, and the master's note on it (W2)."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.engine import limits
from apps.ruleset.book import Book
from apps.ruleset.keys.state.key import Editing, Editor, Keeping, Said, StateKey
from apps.ruleset.statuses import chosen_status, status_choices, status_name


class StatusEditor(Editor):
    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        held, book = editing.state.status, editing.book
        field = forms.ChoiceField(
            label=_("Status"),
            choices=list(status_choices(held, book).items()),
            initial=chosen_status(held, book),
            required=not editing.is_ruling,
        )
        return {key: field}

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        return {key: said(key)} if said(key) else {}


class NoteEditor(Editor):
    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        field = forms.CharField(
            label=_("Note"),
            help_text=_("Such as “limping, has lost the shield”. Everyone reads it."),
            max_length=limits.MAX_SHORT_TEXT_LENGTH,
            initial=editing.state.note,
            required=False,
        )
        # It would cut a paste silently.
        del field.widget.attrs["maxlength"]
        return {key: field}

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        return {key: " ".join(said(key).split())}


def _status_in_words(status: str | None, book: Book) -> str:
    return gettext("status: %(status)s") % {"status": status_name(status, book)}


def _note_in_words(note: str | None) -> str:
    return gettext("note: %(note)s") % {"note": note} if note else gettext("no note")


STANDING_KEYS = [
    StateKey(
        "status",
        editor=StatusEditor(),
        needs="statuses",
        adjusted=lambda status, setting: _status_in_words(status, setting.book),
        ruled=_status_in_words,
        is_outward=True,
        kept=Keeping(_("Statuses"), ends_with_rest=True),
    ),
    StateKey(
        "note",
        editor=NoteEditor(),
        needs="statuses",
        adjusted=lambda note, setting: _note_in_words(note),
        ruled=lambda note, book: _note_in_words(note),
        is_outward=True,
        kept=Keeping(_("Notes")),
    ),
]
