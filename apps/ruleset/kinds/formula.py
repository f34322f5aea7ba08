from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.common import lengths
from apps.ruleset.amounts import Amount, AmountField, Purpose, Wording, amount_in_words
from apps.ruleset.book import Book
from apps.ruleset.kinds.places import Control, Place
from apps.ruleset.kinds.single import Number


@dataclass(frozen=True, kw_only=True)
class Formula(Number):
    """A number, or a formula such as `1d8 + Strength / 5` (G1)."""

    purpose: Purpose = Purpose.EFFECT

    def field(self, place: Place) -> AmountField:
        number = self.number_field(place)
        if self.unit.is_length and lengths.in_feet():
            warning = _("A formula gives metres, not feet.")
            number.help_text = f"{self.help_text} {warning}"
        return AmountField(
            Wording.of(place.book),
            number,
            purpose=self.purpose,
            label=number.label,
            help_text=number.help_text,
        )

    def add_fields(self, place: Place) -> list[Control]:
        controls = super().add_fields(place)
        if isinstance(stored := place.form.initial[place.name], str):
            place.form.initial[place.name] = Wording.of(place.book).write(stored)
        return controls

    def regular_words(self, value: Amount, book: Book) -> str:
        if isinstance(value, str):
            # The engine cuts a formula to whole metres, so it can't be one of feet.
            with lengths.override(feet=False):
                return f"{amount_in_words(value, book)} {self.unit.symbol}".rstrip()
        return super().regular_words(value, book)
