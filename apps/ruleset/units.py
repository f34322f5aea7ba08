"""What a number counts, and how it is said."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from apps.common import lengths
from apps.common.fields import PLACES
from apps.common.numbers import format_number, format_signed


@dataclass(frozen=True, eq=False)
class Unit:
    in_words: Callable[[float], str]
    # What follows a field's label, as in "Range, m".
    symbol: StrOrPromise = ""
    # A distance or a speed, which is typed and shown in the campaign's unit.
    is_length: bool = False


def seconds(amount: float) -> str:
    return _("%(number)s s") % {"number": format_number(amount)}


def metres(amount: float) -> str:
    """A distance, in the active unit."""
    return lengths.in_words(amount)


def speed(amount: float) -> str:
    words = _("%(number)s ft/s") if lengths.in_feet() else _("%(number)s m/s")
    return words % {"number": format_number(lengths.from_metres(amount))}


def rounds(count: float) -> str:
    return ngettext("%(count)d round", "%(count)d rounds", int(count)) % {"count": count}


def turns(count: float) -> str:
    return ngettext("%(count)d turn", "%(count)d turns", int(count)) % {"count": count}


def point(at: Sequence[float], places: int = 1) -> str:
    between = "; " if "," in format_number(0.5) else ", "
    x, y = (format_number(lengths.from_metres(each), places) for each in at)
    return f"({x}{between}{y})"


def _length_symbol() -> str:
    return pgettext("unit", "ft") if lengths.in_feet() else pgettext("unit", "m")


def _speed_symbol() -> str:
    return pgettext("unit", "ft/s") if lengths.in_feet() else pgettext("unit", "m/s")


POINTS = Unit(format_number)
BONUS = Unit(format_signed)
TIMES = Unit(format_number)
AS_TYPED = Unit(lambda amount: format_number(amount, places=PLACES))
SECONDS = Unit(seconds, pgettext_lazy("unit", "s"))
METRES = Unit(metres, lazy(_length_symbol, str)(), is_length=True)
SPEED = Unit(speed, lazy(_speed_symbol, str)(), is_length=True)
ROUNDS = Unit(rounds)
TURNS = Unit(turns)
