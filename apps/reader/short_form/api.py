"""Reading a short form: each entry either gives its parts of the declaration, or has a fault."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from apps.engine.document import Declaration
from apps.reader.cast import Cast
from apps.reader.reading import Span
from apps.reader.short_form import grammar
from apps.reader.short_form.building import Builder, Fault, Part, UnreadableError, joined
from apps.reader.short_form.rules import Rule
from apps.reader.short_form.terms import Terms
from apps.reader.short_form.tokens import Tokens, entries_in

# In tokens. They bound the work, whatever the text.
_LONGEST_ENTRY, _LONGEST_FORM = 300, 1500


class Entry(NamedTuple):
    span: Span
    parts: tuple[Part, ...] = ()
    fault: Fault | None = None


@dataclass(frozen=True)
class ShortForm:
    entries: tuple[Entry, ...]

    @property
    def declaration(self) -> Declaration:
        return joined(part.declaration for entry in self.entries for part in entry.parts)

    @property
    def unread(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.fault]


def read_short_form(text: str, cast: Cast) -> ShortForm:
    return ShortForm(tuple(ShortFormReader(cast).entries(text, Span(0, len(text)))))


class ShortFormReader:
    """It reads one declaration, whose lines may be scattered over a post."""

    def __init__(self, cast: Cast) -> None:
        self._terms, self._builder = Terms(cast), Builder(cast)
        self._room = _LONGEST_FORM

    def entries(self, text: str, span: Span) -> Iterator[Entry]:
        for tokens in entries_in(text, span, self._terms.odd_names):
            place = Span(tokens[0].span.start, tokens[-1].span.end)
            try:
                yield Entry(place, tuple(self._builder.parts(self._read(tokens))))
            except UnreadableError as error:
                yield Entry(place, fault=error.fault)

    @cached_property
    def _grammar(self) -> Rule:
        return grammar.entry(self._terms)

    def _read(self, tokens: Tokens) -> list[grammar.Said]:
        if len(tokens) > min(self._room, _LONGEST_ENTRY):
            raise UnreadableError("impossible")
        self._room -= len(tokens)
        whole = [match for match in self._grammar.find(tokens, 0) if match.end == len(tokens)]
        if len(whole) != 1:
            raise UnreadableError("ambiguous" if whole else "unknown")
        return list(whole[0].keys.get("said", ()))
