"""Placing, ordering, handing over and removing the fighters of a running fight."""

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models import Member, Role
from apps.common.fields import reason_field
from apps.ruleset.fields import CoordinateField
from apps.scenes.forms.fields import RoundForm
from apps.scenes.models import Departure, Fighter, Round


class PlacesForm(RoundForm):
    def __init__(self, data: QueryDict | None, *, round_: Round, fighters: list[Fighter]) -> None:
        super().__init__(data, initial={"round_number": round_.number}, prefix="places")
        self.fighters = fighters
        for fighter in fighters:
            for axis, value in zip("xy", round_.states[fighter.key].at, strict=True):
                field = CoordinateField(axis, initial=value, show_hidden_initial=True)
                field.widget.attrs["aria-label"] = f"{fighter.name}: {field.label}"
                self.fields[f"{fighter.key}_{axis}"] = field

    @property
    def rows(self) -> list[tuple[Fighter, forms.BoundField, forms.BoundField]]:
        return [(each, self[f"{each.key}_x"], self[f"{each.key}_y"]) for each in self.fighters]

    @property
    def places(self) -> dict[Fighter, list[float]]:
        """Only those that the master moved, so that a stale page puts nobody else back."""
        names = {each: [f"{each.key}_x", f"{each.key}_y"] for each in self.fighters}
        return {
            fighter: [self.cleaned_data[name] for name in pair]
            for fighter, pair in names.items()
            if set(pair) & set(self.changed_data)
        }


class OrderForm(RoundForm):
    """The button that moves a fighter sends the whole order that it would give."""

    order = forms.CharField(max_length=5000)

    def clean_order(self) -> list[str]:
        order: str = self.cleaned_data["order"]
        return order.split()


class HandOverForm(RoundForm):
    def __init__(self, data: QueryDict | None, *, round_: Round, fighter: Fighter) -> None:
        super().__init__(data, initial={"round_number": round_.number}, prefix="hand")
        members = Member.objects.filter(campaign_id=round_.scene.campaign_id, is_active=True)
        self.fields["controller"] = forms.ModelChoiceField(
            members.exclude(role=Role.READER).order_by("name"),
            label=_("Played by"),
            empty_label=_("The masters"),
            to_field_name="key",
            initial=fighter.controller,
            required=False,
        )


class DepartureForm(RoundForm):
    prefix = "leave"

    departure = forms.ChoiceField(
        label=_("What happened"),
        choices=lambda: [(each.value, capfirst(each.label)) for each in Departure],
    )
    reason = reason_field()
