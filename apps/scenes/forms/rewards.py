"""A master's choice of so much of a stat or an item."""

from collections.abc import Collection
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.common.fields import NumberField
from apps.engine.limits import MAX_NUMBER
from apps.ruleset.book import Book
from apps.scenes.ledger.rewards import Holder, Reward


def as_choice(holder: Holder, entry: str) -> str:
    return f"{holder}:{entry}"


class RewardForm(forms.Form):
    what = forms.ChoiceField(label=pgettext_lazy("reward", "What"), required=False)
    amount = NumberField(
        label=pgettext_lazy("reward", "How much"),
        least=-MAX_NUMBER,
        most=MAX_NUMBER,
        required=False,
    )

    def __init__(
        self, data: QueryDict | None, *, book: Book, given: Collection[Reward] = (), **options: Any
    ) -> None:
        """What was `given` stays on offer, even if it has been retired since."""
        super().__init__(data, **options)
        chosen = {each.entry for each in given}
        stats = book.current_stats() | {
            each.entry: book.stat_name(each.entry) for each in given if each.holder == "stats"
        }
        # The campaign's own first, since experience is one of those.
        named: dict[tuple[Holder, str], str] = {
            ("stats", key): stats[key]
            for key in sorted(stats, key=lambda key: key not in book.stats)
            if key not in book.rules.derived
        }
        for key, item in book.items.items():
            if key in chosen or not item.retired:
                named["items", key] = item.name
        self._offered = {as_choice(*place): place for place in named}
        choices = [(as_choice(*place), capfirst(name)) for place, name in named.items()]
        self.fields["what"].choices = [("", "—"), *choices]  # type: ignore[attr-defined]

    def clean(self) -> None:
        if self.errors:
            return
        what, amount = self.cleaned_data["what"], self.cleaned_data["amount"]
        if what and amount is None:
            self.add_error("amount", _("Enter how much to add, such as 2 or −1."))
        elif amount and not what:
            self.add_error("what", _("Choose what to give, or empty the amount."))
        elif what and self._offered[what][0] == "items" and amount != int(amount):
            self.add_error("amount", _("Enter a whole number."))

    @property
    def rewards(self) -> list[Reward]:
        what = self.cleaned_data["what"]
        return [Reward(*self._offered[what], self.cleaned_data["amount"])] if what else []
