"""What the rows and sections of a declaration form share."""

from collections.abc import Collection, Iterator, Sequence

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.common.types import Json
from apps.engine.document import TRIGGER
from apps.posts.composer.controls import LiveForm, Option
from apps.posts.composer.declaration.maps import Reach, ReachMap, reach_map
from apps.posts.composer.declaration.menu import Menu
from apps.posts.composer.declaration.points import (
    POINT_FIELDS,
    add_point_names,
    point_fields,
    point_typed,
)
from apps.posts.faults import Fault, Weight, unknown_fighter
from apps.ruleset.fields import CoordinateField, DistanceField


class Subform(LiveForm):
    """One row or section. Its fields depend on what has been chosen in it so far."""

    def __init__(
        self, data: QueryDict, prefix: str, menu: Menu, *, has_trigger: bool = False
    ) -> None:
        super().__init__(data, prefix)
        self.token = prefix
        self.menu = menu
        # Whether it belongs to a response that someone sets off, and so can name them.
        self.has_trigger = has_trigger
        # The names of the fields that are folded away under "More".
        self.rare: list[str] = []
        # Those that belong to no one field.
        self.faults: list[Fault] = []
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def show(self, fault: Fault) -> None:
        if fault.weight is Weight.REFUSES and fault.key in self.fields:
            if not self.has_error(fault.key):
                self.add_error(fault.key, fault.text)
        elif all(fault.text != shown.text for shown in self.faults):
            self.faults.append(fault)

    def common_fields(self) -> Iterator[forms.BoundField]:
        return (self[name] for name in self.fields if name not in (*self.rare, *POINT_FIELDS))

    def rare_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.rare]

    def uses_rare_fields(self) -> bool:
        return any(map(self.entered, self.rare))

    def has_point(self) -> bool:
        return "x" in self.fields

    def point_fields(self) -> list[forms.BoundField]:
        return point_fields(self)

    def reach(self) -> Reach | None:
        return None

    def map(self) -> ReachMap:
        """On which its point is picked."""
        reaches = list(filter(None, [self.reach()]))
        return reach_map(self.menu, reaches, pickable=True, picked=point_typed(self))

    def add_fighter(
        self,
        name: str,
        label: str,
        *,
        blank: str | None = None,
        extra: Sequence[Option] = (),
        likely: str | None = None,
    ) -> None:
        """It starts as the `likely` one. If required, that is the trigger or the sole opponent."""
        trigger = [(TRIGGER, self.menu.names.fighter(TRIGGER))] if self.has_trigger else []
        if not self.has_trigger and self.entered(name) == TRIGGER:
            del self.typed[self.add_prefix(name)]
        choices = [*trigger, *self.menu.targets, *extra]
        self.add_choice(name, label, choices, blank=blank, unknown=unknown_fighter())
        if likely is not None:
            self.suggest(name, likely)
        elif blank is None:
            self.suggest(name, TRIGGER if self.has_trigger else self.menu.sole_opponent)

    def add_point(self) -> None:
        add_point_names(self, self.menu.names.terrain)
        self.add_coordinates()

    def add_coordinates(self) -> None:
        for name, label in (("x", _("East (x)")), ("y", _("North (y)"))):
            self.fields[name] = CoordinateField(label)

    def add_metres(self, label: str, *, name: str = "metres", required: bool = True) -> None:
        self.fields[name] = DistanceField(label=label, required=required)

    def add_flag(self, name: str, label: str) -> None:
        self.fields[name] = forms.BooleanField(label=label, required=False)

    def point(self) -> list[float]:
        return [self.cleaned_data["x"], self.cleaned_data["y"]]

    def given(self, *, but: Collection[str] = ()) -> Json:
        """The fields that have a value, as a document leaves its defaults out."""
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if name not in but and value not in (None, "", []) and value is not False
        }
