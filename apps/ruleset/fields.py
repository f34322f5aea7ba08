"""Form fields that may all be left empty, since every key has a default."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from apps.common.fields import NumberField
from apps.engine import dice, limits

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


class CoordinateField(NumberField):
    def __init__(self, axis: str, **options: Any) -> None:
        label = gettext_lazy("x, metres") if axis == "x" else gettext_lazy("y, metres")
        super().__init__(label=label, least=-limits.MAX_METRES, most=limits.MAX_METRES, **options)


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
