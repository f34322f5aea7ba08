"""The rows in which a master names landmarks."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from apps.common.text import fold_words
from apps.reports.terrain import LONGEST_NAME, MOST_LANDMARKS, Landmark, Point, Terrain
from apps.ruleset.fields import CoordinateField


class LandmarkForm(forms.Form):
    name = forms.CharField(label=_("Landmark"), max_length=LONGEST_NAME, required=False)
    x = CoordinateField("x", required=False)
    y = CoordinateField("y", required=False)

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())

    def clean(self) -> None:
        """A row that is all empty is no landmark."""
        if self.errors:
            return
        given = {name: value not in (None, "") for name, value in self.cleaned_data.items()}
        if given["name"] and not self.at:
            self.add_error("name", _("Tap the map where it stands, or type x and y."))
        elif not given["name"] and (given["x"] or given["y"]):
            self.add_error("name", _("Give it a name."))

    @property
    def at(self) -> Point | None:
        x, y = (self._cleaned(axis) for axis in "xy")
        return None if x is None or y is None else (x, y)

    @property
    def landmark_name(self) -> str:
        return self._cleaned("name") or ""

    def _cleaned(self, name: str) -> Any:
        return self.cleaned_data.get(name) if self.is_bound else self.initial.get(name)


class _Landmarks(forms.BaseFormSet):  # type: ignore[type-arg]
    def clean(self) -> None:
        taken = set()
        for row in self.placed():
            if (folded := fold_words(row.landmark_name)) and folded in taken:
                row.add_error("name", _("Another landmark has this name."))
            taken.add(folded)
        if len(self.placed()) > MOST_LANDMARKS:
            message = _("A map can have at most %(most)s landmarks.")
            raise forms.ValidationError(message % {"most": MOST_LANDMARKS})

    def placed(self) -> list[LandmarkForm]:
        return [row for row in self.forms if row.at]


# Emptied rows are sent too.
_MOST_ROWS = 3 * MOST_LANDMARKS
_FormSet = forms.formset_factory(
    LandmarkForm, _Landmarks, max_num=_MOST_ROWS, absolute_max=_MOST_ROWS
)


def landmark_rows(data: QueryDict | None, terrain: Terrain) -> _Landmarks:
    initial = [{"name": each.name, "x": each.at[0], "y": each.at[1]} for each in terrain.landmarks]
    rows = _FormSet(data, prefix="landmarks", initial=initial if data is None else None)
    assert isinstance(rows, _Landmarks)
    return rows


def landmarks_in(rows: _Landmarks) -> dict[str, Landmark]:
    """By row. One that has no name yet is drawn under its row's number."""
    return {
        str(row.prefix): Landmark(name=row.landmark_name or f"{number}?", at=row.at)
        for number, row in enumerate(rows.forms, start=1)
        if row.at
    }
