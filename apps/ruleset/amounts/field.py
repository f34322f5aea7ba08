from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from apps.common.fields import NumberField
from apps.common.numbers import parse_number
from apps.engine.formulas import FormulaError
from apps.ruleset.amounts.errors import explain
from apps.ruleset.amounts.names import Amount, Wording
from apps.ruleset.amounts.purposes import Purpose, secrecy_warning


class AmountInput(forms.TextInput):
    template_name = "forms/amount.html"


class AmountField(forms.Field):
    """Cleans to a number, a formula with keys, or None. `number` reads and bounds plain numbers.

    An initial formula is given with names, as `wording.write` gives it.
    """

    widget = AmountInput

    def __init__(
        self, wording: Wording, number: NumberField, *, purpose: Purpose, **options: Any
    ) -> None:
        self.wording, self.number, self.purpose = wording, number, purpose
        super().__init__(required=False, **options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {
            "class": "amount",
            "data-purpose": self.purpose,
            "placeholder": self.number.widget.attrs.get("placeholder", " "),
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
            amount = self.wording.read(text, only_stats=self.purpose is Purpose.DERIVED)
        except FormulaError as error:
            raise ValidationError(explain(error, text), code=error.code) from None
        return amount if isinstance(amount, str) else self.number.to_python(f"{amount:f}")

    def warning(self, amount: Amount | None) -> str:
        return secrecy_warning(amount, self.purpose, self.wording)


def _is_number(text: str) -> bool:
    try:
        parse_number(text)
    except ValueError:
        return False
    return True
