"""Form fields that may all be left empty, since every key has a default."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from apps.common import lengths
from apps.common.fields import NumberField, refuse_hide
from apps.engine import dice, limits
from apps.ruleset.units import METRES, Unit

Choices = Iterable[tuple[str, StrOrPromise]]


def flag(label: StrOrPromise, help_text: StrOrPromise = "") -> forms.BooleanField:
    return forms.BooleanField(required=False, label=label, help_text=help_text)


def choice(
    choices: Choices, label: StrOrPromise, help_text: StrOrPromise = ""
) -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=list(choices), required=False, label=label, help_text=help_text
    )


def ticks(
    choices: Choices, label: StrOrPromise, help_text: StrOrPromise = ""
) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        choices=list(choices),
        required=False,
        label=label,
        help_text=help_text,
        widget=forms.CheckboxSelectMultiple({"class": "ticks"}),
    )


class DistanceField(NumberField):
    """Typed in the campaign's unit, and cleaned to metres. Its label gets the unit's symbol."""

    def __init__(
        self,
        *,
        label: StrOrPromise,
        least: float = 0,
        most: float = limits.MAX_METRES,
        unit: Unit = METRES,
        **options: Any,
    ) -> None:
        label = format_lazy("{}, {}", label, unit.symbol)
        super().__init__(label=label, least=least, most=most, **options)

    def as_stored(self, typed: float) -> float:
        return lengths.to_metres(typed)

    def as_shown(self, stored: float) -> float:
        return lengths.from_metres(stored)


class CoordinateField(DistanceField):
    def __init__(self, axis: StrOrPromise, **options: Any) -> None:
        super().__init__(label=axis, least=-limits.MAX_METRES, **options)


class ShortNameField(forms.CharField):
    def __init__(self, label: StrOrPromise, help_text: StrOrPromise = "") -> None:
        super().__init__(
            required=False,
            label=label,
            help_text=help_text,
            max_length=limits.MAX_ID_LENGTH,
            validators=[refuse_hide],
            # With a placeholder, a style sheet can tell that it is empty.
            widget=forms.TextInput({"placeholder": " ", "autocomplete": "off"}),
        )

    def to_python(self, value: object) -> str:
        return " ".join((super().to_python(value) or "").split())


class DiceField(forms.CharField):
    def __init__(self, label: StrOrPromise, help_text: StrOrPromise = "") -> None:
        super().__init__(required=False, label=label, help_text=help_text)

    def to_python(self, value: object) -> str:
        text = super().to_python(value)
        try:
            return str(dice.parse(text)) if text else ""
        except dice.DiceError as error:
            raise ValidationError(_dice_messages()[error.code], code=error.code) from None


def _dice_messages() -> Mapping[dice.DiceErrorCode, str]:
    unreadable = _("Write dice like 2d6 or 1d20+3.")
    return {
        "unreadable": unreadable,
        "too_long": unreadable,
        "count": _("The number of dice must be from 1 to %(most)d.") % {"most": limits.MAX_DICE},
        "sides": _("The number of sides must be from 2 to %(most)d.")
        % {"most": limits.MAX_DIE_SIDES},
        "bonus": _("At most %(most)d can be added to a roll or taken from it.")
        % {"most": limits.MAX_DICE_BONUS},
    }
