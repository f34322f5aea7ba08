from dataclasses import dataclass, field

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from apps.common.types import Json

SPELL = pgettext_lazy("a tag of abilities", "spell")
WEAPON = pgettext_lazy("a tag of abilities", "weapon")


@dataclass(frozen=True)
class Starter:
    """An ability or a condition, whose texts and tags are translated as it is installed."""

    name: StrOrPromise
    description: StrOrPromise
    spec: Json = field(default_factory=dict)
    # Other words for it in a forum post, with commas between them.
    aliases: StrOrPromise = ""
    common: bool = False


def on_target(condition: str, rounds: int | None = None) -> Json:
    return {"condition": condition} | ({"rounds": rounds} if rounds else {})


def on_self(condition: str, rounds: int | None = None) -> Json:
    return on_target(condition, rounds) | {"to": "self"}
