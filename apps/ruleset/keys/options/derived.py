"""Stats that are worked out from others (G2)."""

from collections.abc import Mapping

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.engine import formulas
from apps.ruleset.amounts import Amount, Purpose, amount_in_words, explain
from apps.ruleset.book import Book
from apps.ruleset.choices import STATS
from apps.ruleset.kinds import Amounts, Formula, Pick
from apps.ruleset.kinds.places import Place


class Derivations(Amounts):
    missing_amount = _("Enter a number or a formula.")

    def read(self, place: Place) -> dict[str, Amount] | None:
        derived: dict[str, Amount] = {}
        places: dict[str, Place] = {}
        for _index, cells in self.filled_rows(place):
            row = self.read_row(cells)
            if row["stat"] in derived:
                cells[0].refuse(gettext("This stat has a formula in another row."))
            derived[row["stat"]], places[row["stat"]] = row.get("amount", 0), cells[1]
        try:
            formulas.check_no_cycle(derived)
        except formulas.FormulaError as cycle:
            named = formulas.FormulaError("cycle", fragment=place.book.stat_name(cycle.fragment))
            places[cycle.fragment].refuse(explain(named))
        return derived or None

    def regular_words(self, value: Mapping[str, Amount], book: Book) -> str:
        lines = (f"{book.stat_name(key)} = {amount_in_words(value[key], book)}" for key in value)
        return "; ".join(sorted(lines))


DERIVED = Derivations(
    "derived",
    _("Stats that come from others"),
    _("The formula takes the place of the stat’s default. A number on the sheet adds to it."),
    columns=[
        Pick("stat", _("Derived stat"), among=STATS),
        Formula("amount", _("Formula"), purpose=Purpose.DERIVED),
    ],
    clause="G2",
)
