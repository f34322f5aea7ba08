"""Fields for the keys of the engine's models, which give them their bounds and defaults."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from apps.campaigns.models.rulebook import Entry
from apps.common.fields import NumberField
from apps.common.numbers import format_number
from apps.common.types import Json
from apps.engine import dice, limits
from apps.engine.document.values import Model

Choices = Iterable[tuple[str, StrOrPromise]]

NAME_LENGTH = Entry._meta.get_field("name").max_length


@cache
def _schema(model: type[Model]) -> Json:
    properties: Json = model.model_json_schema()["properties"]
    return properties


def default_of(model: type[Model], key: str) -> object:
    """A key's default as JSON writes it."""
    default = model.model_fields[key].get_default(call_default_factory=True)
    return list(default) if isinstance(default, tuple) else default


def number(
    model: type[Model], key: str, label: StrOrPromise, help_text: StrOrPromise = ""
) -> NumberField:
    """Left empty it means the default, which it shows as its placeholder."""
    schema = _schema(model)[key]
    bounds = schema.get("anyOf", [schema])[0]
    default = schema.get("default")
    return NumberField(
        least=bounds["minimum"],
        most=bounds["maximum"],
        whole=bounds["type"] == "integer",
        required=False,
        label=label,
        help_text=help_text,
        widget=forms.TextInput({} if default is None else {"placeholder": format_number(default)}),
    )


def modifier() -> NumberField:
    """What is added to a stat."""
    most = limits.MAX_NUMBER
    return NumberField(least=-most, most=most, required=False, label=_("Add"))


def flag(label: StrOrPromise, help_text: StrOrPromise = "") -> forms.BooleanField:
    return forms.BooleanField(required=False, label=label, help_text=help_text)


def choice(
    choices: Choices, label: StrOrPromise, help_text: StrOrPromise = ""
) -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=list(choices), required=False, label=label, help_text=help_text
    )


def optional_choice(
    choices: Choices, label: StrOrPromise, help_text: StrOrPromise = ""
) -> forms.ChoiceField:
    return choice([("", "—"), *choices], label, help_text)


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


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=NAME_LENGTH, **options)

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
