from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, Self, TypeVar

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from apps.common.types import Json
from apps.engine.document import Ability, Application, Condition, Item, Rules

Spec = TypeVar("Spec", Ability, Condition, Item)

# A spec can't hold a lazy text, so it has these until it is installed.
SPELL, WEAPON, FIRE, SAVED = "spell", "weapon", "fire", "saved"
_TRANSLATIONS = {
    SPELL: pgettext_lazy("a tag of abilities", "spell"),
    WEAPON: pgettext_lazy("a tag of abilities", "weapon"),
    FIRE: pgettext_lazy("a type of damage", "fire"),
    SAVED: pgettext_lazy("a degree", "Saved"),
}


@dataclass(frozen=True)
class Starter(Generic[Spec]):
    """An entry, whose texts, in its spec too, are translated as it is installed."""

    name: StrOrPromise
    description: StrOrPromise
    spec: Spec
    # Other words for it in a forum post, with commas between them.
    aliases: StrOrPromise = ""
    common: bool = False

    def adding(self, **keys: object) -> Self:
        """The same entry, with these keys over its spec's."""
        return replace(self, spec=self.spec.model_validate(self.spec.to_json() | keys))


@dataclass(frozen=True)
class Library:
    """Entries by handle, which becomes the key of each."""

    abilities: Mapping[str, Starter[Ability]] = field(default_factory=dict)
    conditions: Mapping[str, Starter[Condition]] = field(default_factory=dict)
    items: Mapping[str, Starter[Item]] = field(default_factory=dict)
    stats: Mapping[str, StrOrPromise] = field(default_factory=dict)
    # Called in the campaign's language, since degrees and damage types have names.
    options: Callable[[], Rules | Json] = dict


def translated(word: str) -> str:
    return str(_TRANSLATIONS.get(word, word))


def on_target(condition: str, rounds: int | None = None) -> Application:
    if rounds is None:
        return Application(condition=condition)
    return Application(condition=condition, rounds=rounds)


def on_self(condition: str, rounds: int | None = None) -> Application:
    return on_target(condition, rounds).model_copy(update={"to": "self"})
