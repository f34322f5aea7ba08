"""Putting the rules page together."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from apps.campaigns.models import System
from apps.engine.systems import SYSTEMS
from apps.rulebook.clauses import common, fine_print, games, house, timeline, turns, words
from apps.rulebook.clauses.clause import Clause
from apps.ruleset import units
from apps.ruleset.book import Book
from apps.ruleset.describe import default_in_words, option_in_words
from apps.ruleset.keys.options import OPTIONS
from apps.ruleset.kinds import Key
from apps.ruleset.stats import stat_names

# Metres, as G10 has it.
STOPS_SHORT = 1

SYSTEM_CLAUSES: dict[str, list[Clause]] = {
    System.TIMELINE: timeline.CLAUSES,
    System.TURNS: turns.CLAUSES,
    System.WORDS: words.CLAUSES,
}


@dataclass(frozen=True)
class ShownOption:
    key: Key
    value: str
    default: str


@dataclass(frozen=True)
class ShownClause:
    number: str
    title: StrOrPromise
    paragraphs: list[SafeString]
    options: list[ShownOption]
    is_used: bool


@dataclass(frozen=True)
class Chapter:
    anchor: str
    title: StrOrPromise
    clauses: list[ShownClause]


def parts_for(book: Book | Mapping[str, object], systems: Collection[str]) -> list[Chapter]:
    """The page's chapters, with one for each of these systems."""
    book = Book.model_validate(book)
    options = {
        name: ShownOption(key, option_in_words(key, book.rules, book), default_in_words(key, book))
        for name, key in OPTIONS.by_name.items()
    }
    values = {key: format_html("<b>{}</b>", each.value) for key, each in options.items()}
    names = {key: format_html("<i>{}</i>", name) for key, name in stat_names(book.stats).items()}
    # `armour` is an option and a stat, and the text means the stat.
    blanks = values | names | {"reach": escape(units.metres(STOPS_SHORT))}
    features = {None, *(has for key in SYSTEMS if key in systems for has in SYSTEMS[key].features)}

    def in_use(clauses: list[Clause]) -> list[Clause]:
        return [each for each in clauses if each.needs in features]

    contents = [
        ("common", _("In every fight"), in_use(common.CLAUSES)),
        *((each.value, each.label, SYSTEM_CLAUSES[each]) for each in System if each in systems),
        ("house-rules", _("House rules"), in_use(house.CLAUSES)),
        ("further-rules", _("Further rules"), in_use(games.CLAUSES)),
        ("fine-print", _("Fine print"), in_use(fine_print.CLAUSES)),
    ]
    return [
        Chapter(anchor, title, [_show(each, book, blanks, options.values()) for each in clauses])
        for anchor, title, clauses in contents
        if clauses
    ]


def _show(
    clause: Clause, book: Book, blanks: Mapping[str, SafeString], options: Collection[ShownOption]
) -> ShownClause:
    return ShownClause(
        clause.number,
        clause.title,
        [mark_safe(escape(paragraph) % blanks) for paragraph in clause.paragraphs],
        [each for each in options if each.key.clause == clause.number],
        is_used=clause.only_if is None or clause.only_if(book),
    )
