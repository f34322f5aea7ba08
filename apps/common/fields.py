"""Form fields that take what people really type."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from apps import markup
from apps.common.numbers import format_number, parse_number
from apps.common.text import fold
from apps.engine import limits

# The decimal places with which a stored number comes back into its field.
PLACES = 6
HIDES_NOTHING = _(
    "A tag like [note], [private] or [hide] hides nothing here. "
    "Take the secret out, or everyone will read it."
)


class NumberField(forms.Field):
    """A bounded number, with a comma or a point.

    It is a text input, since `type="number"` silently drops what its locale can't read.
    """

    default_error_messages = {
        "invalid": _("Enter a number, such as 2 or 0.35."),
        "not_whole": _("Enter a whole number."),
        "out_of_bounds": _("Enter a number from %(least)s to %(most)s."),
    }

    def __init__(self, *, least: float, most: float, whole: bool = False, **options: Any) -> None:
        self.least, self.most, self.whole = least, most, whole
        super().__init__(**options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        attributes = {"class": "number", "autocomplete": "off"}
        # Phones' number pads have no minus.
        if self.least >= 0:
            attributes["inputmode"] = "numeric" if self.whole else "decimal"
        return attributes

    def prepare_value(self, value: object) -> object:
        if isinstance(value, int | float):
            return format_number(self.as_shown(value), places=PLACES)
        return value

    def as_stored(self, typed: float) -> float:
        """For a field that is typed in one unit and stored in another."""
        return typed

    def as_shown(self, stored: float) -> float:
        return stored

    def to_python(self, value: object) -> int | float | None:
        if value is None or not str(value).strip():
            return None
        try:
            number = self.as_stored(parse_number(str(value)))
        except ValueError:
            raise self._error("invalid") from None
        if self.whole and not isinstance(number, int):
            raise self._error("not_whole")
        if not self.least <= number <= self.most:
            raise self._error("out_of_bounds")
        return number

    def _error(self, code: str) -> ValidationError:
        bounds = {
            "least": format_number(self.as_shown(self.least)),
            "most": format_number(self.as_shown(self.most)),
        }
        return ValidationError(self.error_messages[code], code=code, params=bounds)


class ProseField(forms.CharField):
    """Long text. Its limit is checked on the server only: `maxlength` cuts a paste silently."""

    widget = forms.Textarea(attrs={"rows": 6})

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}

    def to_python(self, value: object) -> str:
        text = super().to_python(value) or ""
        return text.replace("\r\n", "\n").replace("\r", "\n")


class WordsField(forms.Field):
    """Words with commas between them. One that is `known` in another case is spelled as known."""

    def __init__(self, *, known: Iterable[str] = (), **options: Any) -> None:
        self.known = {fold(word): word for word in known}
        super().__init__(required=False, widget=forms.TextInput({"class": "words"}), **options)

    def prepare_value(self, value: object) -> object:
        return ", ".join(value) if isinstance(value, list) else value

    def to_python(self, value: object) -> list[str]:
        text = forms.CharField(required=False).clean(value)
        typed = (" ".join(word.split()) for word in text.replace(";", ",").split(","))
        words = {fold(word): word for word in typed if word}
        if len(words) > limits.MAX_LIST:
            raise ValidationError(
                _("The list can hold at most %(most)d.") % {"most": limits.MAX_LIST}
            )
        if any(len(word) > limits.MAX_ID_LENGTH for word in words.values()):
            raise ValidationError(_("One of these is too long. Put commas between them."))
        return [self.known.get(folded, word) for folded, word in words.items()]


def refuse_hide(text: str) -> None:
    """For plain text, where the tag would be shown along with its secret."""
    if markup.has_hidden(text):
        raise ValidationError(HIDES_NOTHING)


def reason_field() -> forms.CharField:
    return forms.CharField(
        label=_("Reason (optional)"),
        help_text=_("The players will read it."),
        max_length=300,
        validators=[refuse_hide],
        required=False,
    )
