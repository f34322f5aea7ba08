"""What a number counts, and how it is said."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from apps.common.fields import PLACES
from apps.common.numbers import format_number, format_signed


@dataclass(frozen=True, eq=False)
class Unit:
    in_words: Callable[[float], str]
    # What follows a field's label, as in "Range, m".
    symbol: StrOrPromise = ""


def seconds(amount: float) -> str:
    return _("%(number)s s") % {"number": format_number(amount)}


def metres(amount: float) -> str:
    return _("%(number)s m") % {"number": format_number(amount, 2)}


def speed(amount: float) -> str:
    return _("%(number)s m/s") % {"number": format_number(amount)}


def rounds(count: float) -> str:
    return ngettext("%(count)d round", "%(count)d rounds", int(count)) % {"count": count}


def turns(count: float) -> str:
    return ngettext("%(count)d turn", "%(count)d turns", int(count)) % {"count": count}


def point(at: Sequence[float]) -> str:
    between = "; " if "," in format_number(0.5) else ", "
    return f"({format_number(at[0], 1)}{between}{format_number(at[1], 1)})"


POINTS = Unit(format_number)
BONUS = Unit(format_signed)
TIMES = Unit(format_number)
AS_TYPED = Unit(lambda amount: format_number(amount, places=PLACES))
SECONDS = Unit(seconds, pgettext_lazy("unit", "s"))
METRES = Unit(metres, pgettext_lazy("unit", "m"))
SPEED = Unit(speed, pgettext_lazy("unit", "m/s"))
ROUNDS = Unit(rounds)
TURNS = Unit(turns)
