"""The actions as text, kept in step with the lists: whichever was changed last fills the other."""

import hashlib
from typing import NamedTuple

from django.http import QueryDict
from django.utils import translation
from django.utils.functional import cached_property
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps import reader
from apps.engine.document import Declaration
from apps.posts.composer.declaration import rows
from apps.posts.composer.declaration.form import DeclarationForm
from apps.posts.composer.declaration.loading import load_declaration
from apps.posts.composer.declaration.menu import Menu
from apps.posts.composer.declaration.tokens import with_tokens
from apps.posts.composer.guessing import guesses
from apps.posts.composer.reading import cast_of
from apps.reader.short_form import Entry
from apps.reports.short_form import example, written

TEXT = "short_form"
# Digests: of the text as it was last read or drawn, and of the lists as they then stood.
_TEXT_SEEN, _LISTS_SEEN = "short_form_seen", "lists_seen"

MAX_LENGTH = 10_000
_LONGEST_QUOTATION = 80
_MOST_FAULTS = 10
_FAULTS = {
    "unknown": gettext_lazy("“%(line)s” can’t be read. Check its names and words."),
    "ambiguous": gettext_lazy("“%(line)s” can be read in two ways. Write its names in full."),
    "nobody": gettext_lazy("“%(line)s” doesn’t say whom it means."),
    "impossible": gettext_lazy("“%(line)s” asks for more than a round holds, or has a bad number."),
}


class Drawn(NamedTuple):
    text: str
    hidden_fields: dict[str, str]


class ShortFormBox:
    def __init__(self, data: QueryDict, menu: Menu) -> None:
        self._data, self._menu = data, menu
        self._language = menu.viewer.scene.campaign.language
        self._typed = data.get(TEXT, "").replace("\r\n", "\n")

    def fill_the_lists(self) -> None:
        """If the text has been changed. It must come before the lists are read."""
        data = self._data
        is_changed = _digest(self._typed) != data.get(_TEXT_SEEN, _digest(""))
        if not is_changed or len(self._typed) > MAX_LENGTH:
            return
        declaration = with_tokens(self._form.declaration, reusing=data)
        load_declaration(data, declaration, self._menu.actors[0].key)
        if not any(entry.parts for entry in self._form.entries):
            # Nothing said is not yet a pass.
            data.setlist(rows.PLAN, [])
        data.pop(guesses.FIELD, None)
        data[_TEXT_SEEN], data[_LISTS_SEEN] = _digest(self._typed), ""

    @cached_property
    def faults(self) -> list[str]:
        if len(self._typed) > MAX_LENGTH:
            message = _("The short form holds at most %(most)d characters.")
            return [message % {"most": MAX_LENGTH}]
        return [
            _FAULTS[entry.fault] % {"line": Truncator(line).chars(_LONGEST_QUOTATION)}
            for entry, line in self._unread[:_MOST_FAULTS]
            if entry.fault
        ]

    def drawn(self, lists: DeclarationForm) -> Drawn:
        """No line that wasn't read is ever dropped."""
        declared = lists.declaration_for(self._menu.actors[0])
        with translation.override(self._language):
            is_said = declared != Declaration() or lists.is_pass
            listed = written(declared, self._menu.names) if is_said else ""
        text, lists_seen = self._typed, self._data.get(_LISTS_SEEN) or _digest(listed)
        if len(text) > MAX_LENGTH:
            return Drawn(text, {_TEXT_SEEN: "", _LISTS_SEEN: lists_seen})
        # A row that is unfinished, or has lapsed, has no words yet.
        has_changed = lists_seen != _digest(listed) and (lists.is_valid() or lists.is_blank)
        if has_changed or not text:
            text = "\n".join([listed, *(line for _entry, line in self._unread)]).strip()
            lists_seen = _digest(listed)
        return Drawn(text, {_TEXT_SEEN: _digest(text), _LISTS_SEEN: lists_seen})

    def example(self) -> str:
        menu = self._menu
        foe = next((fighter.name for fighter in menu.opponents), "")
        with translation.override(self._language):
            return example(menu.book, menu.abilities.values(), foe)

    @cached_property
    def _form(self) -> reader.ShortForm:
        with translation.override(self._language):
            return reader.read_short_form(self._typed, cast_of(self._menu, self._menu.actors[0]))

    @property
    def _unread(self) -> list[tuple[Entry, str]]:
        # What was written from the lists says the same as they do, and needn't be read.
        if not self._typed or self._data.get(_LISTS_SEEN) == _digest(self._typed):
            return []
        return [(entry, entry.span.of(self._typed)) for entry in self._form.unread]


def _digest(text: str) -> str:
    return hashlib.sha256(ascii(text.strip()).encode()).hexdigest()[:12]
