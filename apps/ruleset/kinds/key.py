from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from apps.engine.document.values import Model
from apps.engine.systems import Feature
from apps.ruleset.book import Book
from apps.ruleset.kinds.places import Control, Place
from apps.ruleset.kinds.shapes import default_of


@dataclass(frozen=True)
class Key(ABC):
    """What one key of an engine's model means to people. Its name and label are enough."""

    name: str
    label: StrOrPromise
    help_text: StrOrPromise = ""
    _: KW_ONLY
    # A campaign sees it only if its system has this, and its book passes `only_if`.
    needs: Feature | None = None
    only_if: Callable[[Book], bool] | None = None
    # Another key now does its job, so a form shows its fields only while they hold something.
    is_superseded: bool = False
    # The rules page lists an option under this clause, or shows it once an ability has the key.
    clause: str = ""
    # Its column's headings, as a line of `apps.sheets.words`. By default, the label.
    headings: str = ""
    # What a sentence calls it. By default, the label in lower case.
    term: StrOrPromise = ""
    # Irregular wording: of its value alone, and of its part in the description of a whole spec.
    words: Callable[[Any, Book], str] | None = None
    facts: Callable[[Any, Book], Iterable[str]] | None = None

    def is_used_in(self, book: Book) -> bool:
        has_feature = self.needs is None or book.system.has(self.needs)
        return has_feature and (self.only_if is None or self.only_if(book))

    @abstractmethod
    def add_fields(self, place: Place) -> list[Control]: ...

    @abstractmethod
    def read(self, place: Place) -> Any:
        """What its cleaned fields say, as its model takes it, or None if they were left empty."""

    @abstractmethod
    def regular_words(self, value: Any, book: Book) -> str: ...

    def in_words(self, value: Any, book: Book) -> str:
        """Such as "3 m"."""
        return (self.words or self.regular_words)(value, book)

    def with_term(self, value: Any, book: Book) -> str:
        """Such as "range 3 m", "teleports" or "range: no"."""
        label = str(self.label)
        term = str(self.term) or label[:1].lower() + label[1:]
        if value is True:
            return term
        if value is False or value in (None, (), {}):
            return gettext("%(label)s: no") % {"label": term}
        return f"{term} {self.in_words(value, book)}"

    def describe(self, spec: Model, book: Book) -> Iterable[str]:
        """Its part in the spec's description, which is usually none at its default."""
        if self.facts:
            return self.facts(spec, book)
        value = getattr(spec, self.name)
        return [] if value == default_of(type(spec), self.name) else [self.with_term(value, book)]


def told_by_another(spec: Model, book: Book) -> Iterable[str]:
    """The `facts` of a key that another key's facts include."""
    return ()
