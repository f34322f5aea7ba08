from collections.abc import Callable
from dataclasses import dataclass

from django_stubs_ext import StrOrPromise

from apps.engine.systems import Feature
from apps.ruleset.book import Book


@dataclass(frozen=True)
class Clause:
    """In a paragraph, `%(evasion)s` stands for a stat's name and `%(patience)s` for an option."""

    number: str
    title: StrOrPromise
    paragraphs: list[StrOrPromise]
    # Of the clauses that systems share, the page has those that one of its systems has use for.
    needs: Feature | None = "actions"
    # A campaign whose book fails this is shown the clause only by a link to it.
    only_if: Callable[[Book], bool] | None = None
