"""Criticals, saves and the rows of an outcome table (G6)."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from apps.common.numbers import format_number
from apps.common.text import fold
from apps.common.types import Json
from apps.engine.document.attack_checks import Degree, Span
from apps.ruleset.book import Book
from apps.ruleset.choices import CONDITIONS
from apps.ruleset.keys.applications import BEARERS, applications_in_words
from apps.ruleset.kinds import Choice, Number, Option, Pick, Rows, Text
from apps.ruleset.kinds.compound import given
from apps.ruleset.kinds.places import Place
from apps.ruleset.kinds.shapes import Shape

SPANS = ("natural", "margin")
_OF_A_CONDITION = ("condition", "rounds", "to")

OUTCOMES = {
    "hit": Option(_("It hits"), pgettext_lazy("a degree’s outcome", "hits")),
    "miss": Option(_("It misses"), pgettext_lazy("a degree’s outcome", "misses")),
}


class Degrees(Rows):
    """A row has room for one condition. Further ones, as from a spreadsheet, are kept."""

    def as_rows(self, stored: Any) -> list[Json]:
        return [_as_row(each) for each in stored]

    def read_rows(self, place: Place) -> list[Json]:
        stored, degrees, names = place.stored or [], [], set()
        for index, cells in self.filled_rows(place):
            row = self.read_row(cells)
            further = stored[index].get("applies", [])[1:] if index < len(stored) else []
            degrees.append(_as_degree(row, further))
            if fold(row["name"]) in names:
                cells[0].refuse(gettext("Another row has this name."))
            names.add(fold(row["name"]))
            self._check_spans(degrees[-1], cells)
        return degrees

    def shape_of(self, column: str, whole: Shape) -> Shape:
        if column in _OF_A_CONDITION:
            return whole.item.of("applies").item.of(column)
        span, _joint, end = column.partition("_")
        return whole.item.of(span).first if end else whole.item.of(column)

    def regular_words(self, value: Sequence[Degree], book: Book) -> str:
        return "; ".join(degree_in_words(each, book) for each in value)

    def _check_spans(self, degree: Json, cells: list[Place]) -> None:
        by_name = {column.name: cell for column, cell in zip(self.columns, cells, strict=True)}
        for span in SPANS:
            least, most = degree.get(span, (None, None))
            if least is not None and most is not None and least > most:
                by_name[f"{span}_most"].refuse(gettext("This can’t be less than “from”."))


def _as_row(degree: Json) -> Json:
    row = {name: degree.get(name) for name in ("name", "outcome", "factor")}
    for span in SPANS:
        row[f"{span}_least"], row[f"{span}_most"] = degree.get(span) or (None, None)
    return given(row | next(iter(degree.get("applies", ())), {}))


def _as_degree(row: Json, further_conditions: list[Json]) -> Json:
    degree = {name: row.get(name) for name in ("name", "outcome", "factor")}
    for span in SPANS:
        ends = [row.get(f"{span}_least"), row.get(f"{span}_most")]
        degree[span] = None if ends == [None, None] else ends
    first = [given({name: row.get(name) for name in _OF_A_CONDITION})] if "condition" in row else []
    return given(degree | {"applies": first + further_conditions or None})


def degree_in_words(degree: Degree, book: Book) -> str:
    """Such as "Critical (dice 20): hits, damage ×2"."""
    when = []
    if degree.natural:
        when.append(gettext("dice %(span)s") % {"span": _span(degree.natural)})
    if degree.margin:
        when.append(gettext("margin %(span)s") % {"span": _span(degree.margin)})
    name = f"{degree.name} ({', '.join(when)})" if when else degree.name
    effects = ", ".join(_effects(degree, book))
    return f"{name}: {effects}" if effects else name


def _effects(degree: Degree, book: Book) -> Iterator[str]:
    if degree.outcome:
        yield str(OUTCOMES[degree.outcome].term)
    if degree.factor is not None:
        yield gettext("damage ×%(factor)s") % {"factor": format_number(degree.factor)}
    if degree.applies:
        yield applications_in_words(degree.applies, book)


def _span(span: Span) -> str:
    least, most = (None if end is None else format_number(end) for end in span)
    if least is None:
        return f"≤ {most}" if most else "…"
    if most is None:
        return f"≥ {least}"
    return least if least == most else f"{least}…{most}"


DEGREES = Degrees(
    "degrees",
    pgettext_lazy("of a check", "Degrees"),
    _(
        "The first that fits a blow applies. “Dice” is what the attack’s dice show, without "
        "bonuses. “Margin” is the attack less what it must beat. An empty bound is no limit."
    ),
    columns=[
        Text("name", _("Name of the degree")),
        Number("natural_least", _("Dice from")),
        Number("natural_most", _("Dice up to")),
        Number("margin_least", _("Margin from")),
        Number("margin_most", _("Margin up to")),
        Choice("outcome", _("The blow"), options=OUTCOMES, blank=_("As compared")),
        Number("factor", _("Damage, ×")),
        Pick("condition", _("It also brings"), among=CONDITIONS),
        Number("rounds", _("Rounds")),
        Choice("to", _("Who gets it"), options=BEARERS),
    ],
    headings="Degrees|Степени успеха|Gradi di successo",
)
