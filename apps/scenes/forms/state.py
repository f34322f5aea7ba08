"""The master's adjustment of one fighter's state between rounds."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from apps.campaigns.rulebook import is_chargeable, usable_abilities
from apps.common.fields import NumberField, reason_field
from apps.common.numbers import format_number
from apps.common.types import Json
from apps.engine.limits import MAX_NUMBER, MAX_ROUNDS
from apps.reports.names import Names
from apps.reports.states import describe_state
from apps.ruleset.book import Book
from apps.scenes.forms.fields import CoordinateField, RoundForm, side_field
from apps.scenes.models import Fighter, Round
from apps.scenes.services.entrants import side_in_document


class StateForm(RoundForm):
    """It gives only what the master changed, so a stale page undoes nobody else's change."""

    health = NumberField(label=_("Health"), least=0, most=MAX_NUMBER)
    x = CoordinateField("x")
    y = CoordinateField("y")
    covert = forms.BooleanField(
        label=_("Covert: hidden from the players until it attacks"), required=False
    )
    revealed = forms.BooleanField(
        label=_("Has shown its intent, and can’t conceal an attack"), required=False
    )
    charge_turns = NumberField(
        label=_("Turns of charge"), least=1, most=MAX_ROUNDS, whole=True, required=False
    )
    restores = forms.BooleanField(label=_("Restore all uses and cool-downs"), required=False)
    reason = reason_field()

    def __init__(self, data: QueryDict | None, *, round_: Round, fighter: Fighter) -> None:
        self.state, self.book = round_.opening[fighter.key], round_.rulebook
        super().__init__(data, initial={**self._initial(fighter), "round_number": round_.number})
        self.fields["side"] = side_field(round_.scene)
        self.conditions = self._add_conditions()
        if round_.scene.has_turns:
            self._add_charge(fighter)
            del self.fields["revealed"]
        else:
            del self.fields["charge_turns"]
        if not (self.state.get("used") or self.state.get("cooldowns")):
            del self.fields["restores"]
        for name, field in self.fields.items():
            field.show_hidden_initial = name not in ("round_number", "reason")

    @property
    def condition_rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"has_{key}"], self[f"rounds_{key}"]) for key in self.conditions]

    def clean(self) -> None:
        if self.errors or "health" not in self.changed_data:
            return
        after = {**self.state, **self.changes}
        most = (
            describe_state(
                after, Names({}, Book.model_validate(self.book)), exact_health=True
            ).max_health
            or 0
        )
        if after["health"] > most:
            message = _("This fighter’s health can’t be above %(most)s.")
            self.add_error("health", message % {"most": format_number(most)})

    @property
    def changes(self) -> Json:
        data, changed = self.cleaned_data, set(self.changed_data)
        changes = {name: data[name] for name in changed & {"health", "covert", "revealed"}}
        if changed & {"x", "y"}:
            changes["at"] = [data["x"], data["y"]]
        if "side" in changed:
            changes["side"] = side_in_document(data["side"])
        if changed & {"charge_for", "charge_turns"}:
            charge = {"for": data["charge_for"], "turns": data["charge_turns"] or 1}
            changes["charging"] = charge if data["charge_for"] else None
        if data.get("restores"):
            changes |= {"used": {}, "cooldowns": {}}
        touched = [key for key in self.conditions if changed & {f"has_{key}", f"rounds_{key}"}]
        if given := {key: data[f"rounds_{key}"] for key in touched if data[f"has_{key}"]}:
            changes["conditions"] = given
        if lifted := [key for key in touched if f"has_{key}" in changed and key not in given]:
            changes["lifted"] = lifted
        return changes

    def _initial(self, fighter: Fighter) -> Json:
        state, charging = self.state, self.state.get("charging") or {}
        return {
            "health": state["health"],
            "x": state["at"][0],
            "y": state["at"][1],
            "side": fighter.side,
            "covert": state.get("covert", False),
            "revealed": state.get("revealed", False),
            "charge_for": charging.get("for", ""),
            "charge_turns": charging.get("turns"),
        }

    def _add_conditions(self) -> list[str]:
        held = self.state["conditions"]
        names = {
            key: entry["name"]
            for key, entry in self.book["conditions"].items()
            if key in held or not entry["retired"]
        }
        for key, name in names.items():
            self.fields[f"has_{key}"] = forms.BooleanField(
                label=name, initial=key in held, required=False
            )
            rounds = NumberField(
                least=1, most=MAX_ROUNDS, whole=True, initial=held.get(key), required=False
            )
            rounds.widget.attrs["aria-label"] = _("%(name)s: rounds left") % {"name": name}
            rounds.widget.attrs["placeholder"] = _("no end")
            self.fields[f"rounds_{key}"] = rounds
        return sorted(names, key=names.__getitem__)

    def _add_charge(self, fighter: Fighter) -> None:
        chargeable = [
            (key, entry["name"])
            for key, entry in usable_abilities(self.book, fighter.ability_keys).items()
            if is_chargeable(entry["spec"])
        ]
        self.fields["charge_for"] = forms.ChoiceField(
            label=_("Charging"), choices=[("", _("Nothing")), *chargeable], required=False
        )
