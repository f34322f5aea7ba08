"""Fields that the forms about fighters share."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.common.fields import NumberField
from apps.engine.limits import MAX_METRES
from apps.scenes.models import Scene, Side
from apps.scenes.viewer import side_name


class CoordinateField(NumberField):
    def __init__(self, axis: str, **options: Any) -> None:
        label = _("x, metres") if axis == "x" else _("y, metres")
        super().__init__(label=label, least=-MAX_METRES, most=MAX_METRES, **options)


class RoundForm(forms.Form):
    """A form that holds only for the round that it was drawn in."""

    round_number = forms.IntegerField(widget=forms.HiddenInput)


def side_field(scene: Scene, **options: Any) -> forms.ChoiceField:
    choices = [(side.value, side_name(scene, side)) for side in Side]
    return forms.ChoiceField(label=_("Side"), choices=choices, **options)
