"""A small book, and its forms sent as a browser would."""

from apps.ruleset.book import Book
from tests.rulebook.forms import as_shown


def book_with(**options):
    conditions = {key: {"name": key.title(), "spec": {}} for key in ("dazed", "stunned")}
    return Book(
        rules={"system": "turns", **options},
        abilities={},
        conditions=conditions,
        stats={"wit": "Wit"},
    )


def sent(form_class, spec, *, book=None, **typed):
    book = book or book_with()
    form = form_class(as_shown(form_class(book=book, spec=spec), **typed), book=book, spec=spec)
    form.is_valid()
    return form
