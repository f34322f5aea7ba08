"""Django's translation and our number formats, remembered for each language.

A report of one round asks for the same few phrases some thousands of times, and finding the
active language and its catalogue for each would be most of its cost.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import ParamSpec

from django.utils import translation
from django.utils.functional import lazy

from apps.common import lengths, numbers

Arguments = ParamSpec("Arguments")

_language: ContextVar[str | None] = ContextVar("language", default=None)


@contextmanager
def one_language() -> Iterator[None]:
    """Look the active language up just once, for a report that never switches it."""
    token = _language.set(translation.get_language())
    try:
        yield
    finally:
        _language.reset(token)


def per_language(phrase: Callable[Arguments, str]) -> Callable[Arguments, str]:
    """Remember a phrase that depends only on its arguments, and the active language and unit."""

    remembered: Callable[..., str] = lru_cache(maxsize=4096)(
        lambda language, in_feet, *args, **kwargs: phrase(*args, **kwargs)
    )

    @wraps(phrase)
    def in_active_language(*args: Arguments.args, **kwargs: Arguments.kwargs) -> str:
        language = _language.get() or translation.get_language()
        return remembered(language, lengths.in_feet(), *args, **kwargs)

    return in_active_language


gettext = per_language(translation.gettext)
ngettext = per_language(translation.ngettext)
pgettext = per_language(translation.pgettext)
gettext_lazy = lazy(gettext, str)
pgettext_lazy = lazy(pgettext, str)
format_number = per_language(numbers.format_number)
format_signed = per_language(numbers.format_signed)
