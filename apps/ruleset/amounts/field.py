from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from apps.common.fields import NumberField
from apps.common.numbers import parse_number
from apps.engine.formulas import FormulaError
from apps.ruleset.amounts.errors import explain
from apps.ruleset.amounts.names import Amount, Wording


class AmountField(forms.Field):
    """Cleans to a number, a formula with keys, or None. `number` reads and bounds plain numbers.

    An initial formula is given with names, as `wording.write` gives it.
    """

    def __init__(
        self, wording: Wording, number: NumberField, *, only_stats: bool = False, **options: Any
    ) -> None:
        self.wording, self.number, self.only_stats = wording, number, only_stats
        super().__init__(required=False, **options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {
            "class": "amount",
            "autocomplete": "off",
            "autocapitalize": "off",
            "spellcheck": "false",
        }

    def prepare_value(self, value: object) -> object:
        return self.number.prepare_value(value)

    def to_python(self, value: object) -> Amount | None:
        text = forms.CharField(required=False).clean(value)
        if not text or _is_number(text):
            return self.number.to_python(text)
        try:
            amount = self.wording.read(text, only_stats=self.only_stats)
        except FormulaError as error:
            raise ValidationError(explain(error, text), code=error.code) from None
        return amount if isinstance(amount, str) else self.number.to_python(f"{amount:f}")


def _is_number(text: str) -> bool:
    try:
        parse_number(text)
    except ValueError:
        return False
    return True
