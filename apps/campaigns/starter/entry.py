from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from apps.common.types import Json

SPELL = pgettext_lazy("a tag of abilities", "spell")
WEAPON = pgettext_lazy("a tag of abilities", "weapon")


@dataclass(frozen=True)
class Starter:
    """An entry, whose texts, in its spec too, are translated as it is installed."""

    name: StrOrPromise
    description: StrOrPromise
    spec: Json = field(default_factory=dict)
    # Other words for it in a forum post, with commas between them.
    aliases: StrOrPromise = ""
    common: bool = False

    def adding(self, **keys: object) -> Self:
        """The same entry, with these keys over its spec's."""
        return replace(self, spec=self.spec | keys)


@dataclass(frozen=True)
class Library:
    """Entries by handle, which becomes the key of each."""

    abilities: Mapping[str, Starter] = field(default_factory=dict)
    conditions: Mapping[str, Starter] = field(default_factory=dict)
    items: Mapping[str, Starter] = field(default_factory=dict)
    stats: Mapping[str, StrOrPromise] = field(default_factory=dict)
    # Called in the campaign's language, since degrees and damage types have names.
    options: Callable[[], Json] = dict


def on_target(condition: str, rounds: int | None = None) -> Json:
    return {"condition": condition} | ({"rounds": rounds} if rounds else {})


def on_self(condition: str, rounds: int | None = None) -> Json:
    return on_target(condition, rounds) | {"to": "self"}
