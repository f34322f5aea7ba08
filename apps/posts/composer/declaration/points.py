"""Giving a point by its name: a landmark from a list, or a typed cell of the grid."""

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.common import lengths
from apps.common.fields import PLACES
from apps.common.numbers import format_number
from apps.posts.composer.controls import LiveForm
from apps.reports.terrain import Point, Terrain
from apps.ruleset.fields import CoordinateField
from apps.scenes.forms.cells import CellField

LANDMARK, CELL = "landmark", "cell"
POINT_FIELDS = (LANDMARK, CELL, "x", "y")


def add_point_names(form: LiveForm, terrain: Terrain) -> None:
    """A name that is given fills in x and y, which alone are declared."""
    if terrain.landmarks:
        form.add_choice(
            LANDMARK,
            _("Landmark"),
            [(each.name, each.name) for each in terrain.landmarks],
            blank=pgettext("landmark", "another point"),
            unknown=_("This landmark is no longer on the map. Choose again."),
        )
        form.suggest(LANDMARK, _landmark_typed(form, terrain))
    if terrain.grid:
        form.fields[CELL] = CellField(terrain.grid)
    landmark = terrain.landmark_named(form.entered(LANDMARK))
    in_cell = terrain.grid.centre_of(form.entered(CELL)) if terrain.grid else None
    if at := landmark.at if landmark else in_cell:
        for axis, metres in zip("xy", at, strict=True):
            form.typed[form.add_prefix(axis)] = format_number(lengths.from_metres(metres), PLACES)


def point_fields(form: LiveForm) -> list[forms.BoundField]:
    return [form[name] for name in POINT_FIELDS if name in form.fields]


def point_typed(form: LiveForm) -> Point | None:
    """In metres, however unfinished the rest of the form is."""
    try:
        x, y = (CoordinateField(axis).clean(form.entered(axis)) for axis in "xy")
    except forms.ValidationError:
        return None
    return x, y


def _landmark_typed(form: LiveForm, terrain: Terrain) -> str:
    """A stored declaration comes back as x and y."""
    at = point_typed(form)
    return next((each.name for each in terrain.landmarks if each.at == at), "")
