"""Whether people read and type distances in metres or in feet. Metres are what is stored.

As with the language, one unit is active at a time. A request starts in metres, and takes the
campaign's unit as it gains access to the campaign.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils.translation import gettext as _

from apps.common.numbers import format_number

METRES_IN_A_FOOT = 0.3048
_SHOWN_PLACES = 2
_EXACT_PLACES = 6

_in_feet: ContextVar[bool] = ContextVar("in_feet", default=False)


def in_feet() -> bool:
    return _in_feet.get()


def activate(*, feet: bool) -> None:
    """Until the end of the enclosing `override`, which every request has."""
    _in_feet.set(feet)


@contextmanager
def override(*, feet: bool) -> Iterator[None]:
    token = _in_feet.set(feet)
    try:
        yield
    finally:
        _in_feet.reset(token)


def in_words(metres: float) -> str:
    words = _("%(number)s ft") if in_feet() else _("%(number)s m")
    return words % {"number": format_number(from_metres(metres), _SHOWN_PLACES)}


def metres_per_unit() -> float:
    return METRES_IN_A_FOOT if in_feet() else 1


def to_metres(typed: float) -> float:
    """32.81 ft is read as the 10 m that it stands for, so that saving a form moves nothing."""
    if not in_feet():
        return typed
    metres = typed * METRES_IN_A_FOOT
    tidy = round(metres, 1)
    if typed != round(typed) and round(tidy / METRES_IN_A_FOOT, _SHOWN_PLACES) == typed:
        return tidy
    return round(metres, _EXACT_PLACES)


def from_metres(metres: float) -> float:
    """With as few places as `to_metres` needs to give the same metres back."""
    if not in_feet():
        return metres
    feet = metres / METRES_IN_A_FOOT
    short = round(feet, _SHOWN_PLACES)
    return short if to_metres(short) == metres else round(feet, _EXACT_PLACES)
