"""Fields that the forms about fighters share."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.scenes.models import Scene, Side
from apps.scenes.viewer import side_name


class RoundForm(forms.Form):
    """A form that holds only for the round that it was drawn in."""

    round_number = forms.IntegerField(widget=forms.HiddenInput)


def side_field(scene: Scene, **options: Any) -> forms.ChoiceField:
    choices = [(side.value, side_name(scene, side)) for side in Side]
    return forms.ChoiceField(label=_("Side"), choices=choices, **options)
