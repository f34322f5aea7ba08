from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from django import forms
from django_stubs_ext import StrOrPromise

from apps.engine.document import Fighter
from apps.engine.systems import Feature
from apps.ruleset.book import Book

# What a form's field now says, by its name.
Said = Callable[[str], Any]


@dataclass(frozen=True)
class Setting:
    """Where a state is told of. `sides` has the scene's name for each, and for "none"."""

    book: Book
    sides: Mapping[str, str]


@dataclass(frozen=True)
class Editing:
    """The state that a form opens on: a closing state in a ruling, or else an opening one."""

    state: Fighter
    setting: Setting
    # The abilities on the fighter's sheet.
    known: Collection[str]
    is_ruling: bool
    # In a ruling, the keys of the closing state that are ruled already, as JSON.
    ruled: Mapping[str, Any] = field(default_factory=dict)

    @property
    def book(self) -> Book:
        return self.setting.book

    def field_name(self, prefix: str, entry: str) -> str:
        """For one entry of a map. The two forms were released with different names."""
        return f"{prefix}-{entry}" if self.is_ruling else f"{prefix}_{entry}"


class Editor(ABC):
    """The form fields of one key."""

    @abstractmethod
    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        """By name, each with what the state has as its `initial`."""

    @abstractmethod
    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        """The key with its new value as JSON, or nothing if its fields were emptied."""


@dataclass(frozen=True)
class Keeping:
    """How a key lasts from one fight to the next. A map is kept entry by entry."""

    # What the master ticks, as a fight ends, to keep it.
    label: StrOrPromise
    _: KW_ONLY
    # The changes of two fights are summed. Otherwise the later one stands.
    adds_up: bool = False
    ends_with_rest: bool = False
    # What to call a number, and each entry of a map. Any other value is told as `adjusted`.
    term: StrOrPromise = ""
    entry_name: Callable[[Book, str], str] | None = None


@dataclass(frozen=True)
class StateKey:
    """What one key of a fighter's state means to people."""

    name: str
    _: KW_ONLY
    editor: Editor | None = None
    # The title under which a ruling's form folds it.
    folded_under: StrOrPromise = ""
    needs: Feature | None = "actions"
    # It keeps the key to the campaigns that use something.
    only_if: Callable[[Book], bool] = lambda book: True

    # Its words in an adjustment and in a closing ruling, where those can set it.
    adjusted: Callable[[Any, Setting], str] | None = None
    ruled: Callable[[Any, Book], str] | None = None

    # Anyone on the field can tell it, so other players' maps and checks may use it.
    is_outward: bool = False
    # What its value gives away, and the words for readers from whom a scene hides that.
    reveals: Literal["", "stats", "health", "pools", "items"] = ""
    adjusted_vaguely: StrOrPromise = ""
    ruled_vaguely: StrOrPromise = ""

    kept: Keeping | None = None

    def is_used_in(self, book: Book) -> bool:
        return (self.needs is None or book.system.has(self.needs)) and self.only_if(book)
