"""What an ability takes from pools and gives to them (G3), and what it does with items (G4)."""

from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from apps.common.numbers import format_number
from apps.common.types import Json
from apps.engine import limits
from apps.engine.document import Spend
from apps.ruleset.amounts import Amount
from apps.ruleset.book import Book
from apps.ruleset.choices import ITEMS, POOLS
from apps.ruleset.kinds import Amounts, Flag, Formula, Group, Number, Pick, Rows, Section, Ticks
from apps.ruleset.kinds.places import Control, Fold, Place
from apps.ruleset.units import BONUS, Unit


class _Costs(Amounts):
    missing_amount = _("Enter how much it costs.")


class _Restorations(Amounts):
    missing_amount = _("Enter a number or a formula.")

    def read(self, place: Place) -> dict[str, Amount] | None:
        """Formulas can't be summed, as numbers that are named twice are."""
        amounts: dict[str, Amount] = {}
        for _index, cells in self.filled_rows(place):
            row = self.read_row(cells)
            if row["pool"] in amounts:
                cells[0].refuse(gettext("Another row has this pool."))
            amounts[row["pool"]] = row.get("amount", 0)
        return amounts or None


class _Consumption(Amounts):
    def read_row(self, row: list[Place]) -> Json:
        return {"amount": 1} | Rows.read_row(self, row)


class _Hinted(Number):
    """Its placeholder isn't the engine's default, which would say nothing to a master."""

    hint = ""

    def field(self, place: Place) -> forms.Field:
        field = super().field(place)
        field.widget.attrs["placeholder"] = self.hint
        return field


class _Count(_Hinted):
    hint = "1"


class _Spending(Group):
    def add_fields(self, place: Place) -> list[Control]:
        return [Fold(self.label, super().add_fields(place), starts_open=bool(place.stored))]

    def read(self, place: Place) -> Json | None:
        typed = super().read(place)
        if typed and typed.get("least", 0) > typed.get("most", limits.MAX_NUMBER):
            place.form.add_error(f"{place.name}_least", LEAST_ABOVE_MOST)
        return typed

    def regular_words(self, value: Any, book: Book) -> str:
        return f"{book.stat_name(value.pool)}{_bounds(value)}"


LEAST_ABOVE_MOST = _("The least can’t be more than the most.")


def _bounds(spend: Spend) -> str:
    least = format_number(spend.least)
    if spend.most < limits.MAX_NUMBER:
        return f" {least}–{format_number(spend.most)}"
    return f" ≥ {least}" if spend.least else ""


def _has_pools(book: Book) -> bool:
    return bool(book.rules.pools)


def _has_items(book: Book) -> bool:
    return bool(book.items)


_RESTORES = _Restorations(
    "restores",
    _("Restores or drains"),
    _("The target’s pool. A negative amount drains it."),
    columns=[
        Pick("pool", _("Target’s pool"), among=POOLS),
        Formula("amount", _("Restored amount"), unit=BONUS),
    ],
    only_if=_has_pools,
    term=pgettext_lazy("ability key", "to the target:"),
    headings="Restores|Восполняет|Ripristina|восстанавливает|recupera",
)

POOL_KEYS = Section(
    _("Pools"),
    [
        _Costs(
            "costs",
            _("What it costs"),
            _("Paid whether it hits or misses. Without enough, it is cancelled."),
            columns=[Pick("pool", _("Paid from"), among=POOLS), Number("amount", _("Price"))],
            only_if=_has_pools,
            term=pgettext_lazy("ability key", "costs:"),
            headings="Pool costs|Расход запасов|Costi in riserve|costs|расход|затраты|costi",
        ),
        _Spending(
            "spend",
            _("Spending by choice"),
            keys=[
                Pick(
                    "pool",
                    _("The player chooses an amount of"),
                    _("On top of the cost. Formulas call it “spent”."),
                    among=POOLS,
                    headings="Spends|Тратит на выбор|Spende a scelta",
                ),
                Number(
                    "least",
                    _("Spends at least"),
                    headings="Spends at least|Тратит не меньше|Spende almeno",
                ),
                _Hinted(
                    "most",
                    _("Spends at most"),
                    _("Empty: all that is left."),
                    headings="Spends at most|Тратит не больше|Spende al massimo",
                ),
            ],
            rests_on="pool",
            only_if=_has_pools,
            term=pgettext_lazy("ability key", "spends by choice:"),
        ),
        _RESTORES,
    ],
)

ITEM_KEYS = Section(
    _("Items"),
    [
        Ticks(
            "needs",
            _("Items that it needs"),
            _("Carried, and in hand if they work only there."),
            among=ITEMS,
            only_if=_has_items,
            term=pgettext_lazy("ability key", "needs:"),
            headings="Needs|Нужны предметы|Richiede|needs items|требует",
        ),
        _Consumption(
            "consumes",
            _("Items that it uses up"),
            columns=[
                Pick("item", _("Used-up item"), among=ITEMS),
                _Count("amount", _("How many"), unit=Unit(lambda count: f"×{count}")),
            ],
            only_if=_has_items,
            term=pgettext_lazy("ability key", "uses up:"),
            headings="Uses up|Расходует предметы|Consuma|consumes|расходует",
        ),
        Number(
            "readies",
            _("Items that it takes in hand"),
            _("1 for drawing a weapon. The player chooses which."),
            only_if=_has_items,
            term=pgettext_lazy("ability key", "takes items in hand:"),
            headings="Readies|Берёт в руки|Impugna",
        ),
        Flag(
            "disarms",
            _("It empties the target’s hands"),
            only_if=_has_items,
            term=pgettext_lazy("ability key", "disarms"),
            headings="Disarms|Обезоруживает|Disarma",
        ),
        Flag(
            "hands_over",
            _("It hands the target items that the player chooses"),
            only_if=_has_items,
            term=pgettext_lazy("ability key", "hands over items"),
            headings="Hands over|Передаёт предметы|Consegna",
        ),
    ],
)
