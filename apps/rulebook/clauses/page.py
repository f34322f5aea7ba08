"""Putting the rules page together."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from apps.campaigns.models import System
from apps.campaigns.rulebook import RuleBook
from apps.engine.document import Rules
from apps.rulebook.clauses import common, fine_print, house, timeline, turns
from apps.rulebook.clauses.clause import Clause
from apps.rulebook.clauses.values import default_in_words, value_in_words
from apps.rulebook.options import OPTIONS, Option
from apps.ruleset.stats import stat_names

# A part with no system is shown under both.
PARTS: list[tuple[str, StrOrPromise, str | None, list[Clause]]] = [
    ("common", _("In every fight"), None, common.CLAUSES),
    ("timeline", System.TIMELINE.label, System.TIMELINE, timeline.CLAUSES),
    ("turns", System.TURNS.label, System.TURNS, turns.CLAUSES),
    ("house-rules", _("House rules"), None, house.CLAUSES),
    ("fine-print", _("Fine print"), None, fine_print.CLAUSES),
]


@dataclass(frozen=True)
class ShownOption:
    option: Option
    value: str
    default: str


@dataclass(frozen=True)
class ShownClause:
    number: str
    title: StrOrPromise
    paragraphs: list[SafeString]
    options: list[ShownOption]


@dataclass(frozen=True)
class Part:
    anchor: str
    title: StrOrPromise
    clauses: list[ShownClause]


def parts_for(book: RuleBook, systems: Collection[str]) -> list[Part]:
    rules = Rules.model_validate(book["rules"])
    options = {
        key: ShownOption(option, value_in_words(key, rules, book), default_in_words(key, book))
        for key, option in OPTIONS.items()
    }
    values = {key: format_html("<b>{}</b>", each.value) for key, each in options.items()}
    names = {key: format_html("<i>{}</i>", name) for key, name in stat_names(book["stats"]).items()}
    # `armour` is an option and a stat, and the text means the stat.
    blanks = values | names
    return [
        Part(anchor, title, [_show(each, blanks, options.values()) for each in clauses])
        for anchor, title, system, clauses in PARTS
        if system is None or system in systems
    ]


def _show(
    clause: Clause, blanks: Mapping[str, SafeString], options: Collection[ShownOption]
) -> ShownClause:
    return ShownClause(
        clause.number,
        clause.title,
        [mark_safe(escape(paragraph) % blanks) for paragraph in clause.paragraphs],
        [each for each in options if each.option.clause == clause.number],
    )
