"""Amounts that grow with a stat (H1)."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.common.numbers import format_number
from apps.engine.document import Scaling
from apps.ruleset.book import Book
from apps.ruleset.choices import STATS
from apps.ruleset.kinds import Choice, Number, Option, Pick, Rows, told_by_another

SCALED = {
    "damage": Option(_("Damage"), pgettext_lazy("ability key", "damage")),
    "accuracy": Option(_("Accuracy"), pgettext_lazy("ability key", "accuracy")),
    "heal": Option(_("Healing"), pgettext_lazy("ability key", "healing")),
}


def _scalings(scalings: Sequence[Scaling], book: Book) -> str:
    return ", ".join(_scaling(each, book) for each in scalings)


def _scaling(scaling: Scaling, book: Book) -> str:
    share = f"{format_number(scaling.times)}/{format_number(scaling.per)}"
    return f"{book.stat_name(scaling.stat)} × {share} ({SCALED[scaling.to].term})"


SCALING = Rows(
    "scaling",
    _("Grows with a stat"),
    _("For a fifth of the stat, divide by 5. The result is rounded down."),
    columns=[
        Pick("stat", _("Stat"), among=STATS),
        Choice("to", _("Adds to"), options=SCALED, otherwise="damage"),
        Number("times", _("Multiplied by")),
        Number("per", _("Divided by")),
    ],
    is_superseded=True,
    facts=told_by_another,
    words=_scalings,
    term=pgettext_lazy("ability key", "grows with"),
    headings="Scaling|Рост от характеристики|Bonus da caratteristica|scales with|масштабирование",
)
