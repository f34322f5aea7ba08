from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace

from django.utils.functional import cached_property
from django_stubs_ext import StrOrPromise

from apps.engine.document.values import Model
from apps.engine.systems import Feature
from apps.ruleset.book import Book
from apps.ruleset.kinds.key import Key


@dataclass(frozen=True)
class Section:
    """In a form, one with a title is folded until it holds something, unless it `starts_open`."""

    title: StrOrPromise
    keys: Sequence[Key]
    _: KW_ONLY
    needs: Feature = "actions"
    starts_open: bool = False


@dataclass(frozen=True)
class Keys:
    """All the keys of one of the engine's models, in the order of its form."""

    model: type[Model]
    sections: Sequence[Section]

    @cached_property
    def by_name(self) -> dict[str, Key]:
        return {key.name: key for section in self.sections for key in section.keys}

    def sections_in(self, book: Book) -> Iterator[Section]:
        """With only the keys that the campaign uses."""
        for section in self.sections:
            if book.system.has(section.needs):
                keys = [key for key in section.keys if key.is_used_in(book)]
                if keys:
                    yield replace(section, keys=keys)

    def used_in(self, book: Book) -> set[str]:
        return {key.name for section in self.sections_in(book) for key in section.keys}

    def ordered(self, first: str, last: str = "") -> list[Key]:
        """`first` and `last` are names, between spaces. The keys that they omit go between."""
        opening, closing = first.split(), last.split()
        others = [name for name in self.by_name if name not in opening + closing]
        return [self.by_name[name] for name in opening + others + closing]
