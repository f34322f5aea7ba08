"""Fields that give a point by its name."""

from django import forms
from django.utils.translation import gettext as _

from apps.reports.terrain import Grid, Point, Terrain


class CellField(forms.Field):
    """A cell of the lettered grid, which gives its centre."""

    def __init__(self, grid: Grid) -> None:
        attributes = {"class": "cell", "autocomplete": "off", "autocapitalize": "characters"}
        super().__init__(label=_("Cell"), required=False, widget=forms.TextInput(attributes))
        self.grid = grid

    def to_python(self, value: object) -> Point | None:
        if not (typed := str(value or "").strip()):
            return None
        if (centre := self.grid.centre_of(typed)) is None:
            message = _("Enter a cell from A1 to %(last)s.")
            raise forms.ValidationError(message % {"last": self.grid.last_cell})
        return centre


class PlaceField(forms.Field):
    """A landmark or a cell. The page lists the landmarks in a datalist, `#landmark-names`."""

    def __init__(self, terrain: Terrain) -> None:
        attributes = {"list": "landmark-names", "autocomplete": "off"}
        label = _("Landmark or cell") if terrain.grid else _("Landmark")
        super().__init__(label=label, required=False, widget=forms.TextInput(attributes))
        self.terrain = terrain

    def to_python(self, value: object) -> Point | None:
        if not (typed := str(value or "").strip()):
            return None
        if (point := self.terrain.point_named(typed)) is None:
            raise forms.ValidationError(_("The map has no such place."))
        return point
