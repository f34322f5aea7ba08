"""Rulings on one fighter: its stats in this round, and its state after it."""

from collections.abc import Iterator

from django import forms
from django.utils.translation import gettext as _

from apps.campaigns.rulebook import usable_abilities
from apps.common.fields import PLACES
from apps.common.types import Json
from apps.engine import limits
from apps.resolution.forms.rulings import UNRULED, Part, RulingForm, amount
from apps.resolution.models import Scope
from apps.ruleset import choices
from apps.ruleset.fields import choice, flag
from apps.scenes.forms.fields import CoordinateField

FLAGS = ("covert", "revealed")
COUNTS = ("used", "cooldowns")


class FighterForm(RulingForm):
    """It opens on the closing state as computed, and what the master changes becomes a ruling."""

    scope = Scope.FIGHTERS

    @property
    def closing(self) -> Json:
        state: Json = self.play.outcome["fighters"][self.subject]
        return state

    def parts(self) -> Iterator[Part]:
        yield Part("after.health", {"health": amount(_("Health after the round"))})
        if self.is_timeline:
            marks = [("", _("As declared")), ("yes", _("Yes")), ("no", _("No"))]
            yield Part("alert", {"alert": choice(marks, _("On guard"))})
        yield Part("after.at", {axis: CoordinateField(axis, required=False) for axis in "xy"})
        yield Part("after.conditions", self._condition_fields(), _("Conditions after the round"))
        yield from self._rarer_state(_("More of the state after the round"))
        this_round = _("Added to stats in this round")
        stats = choices.stats(self.play.round.book, self.ruled.get("modifiers", {}))
        modifiers = {f"modifiers-{key}": amount(name, -limits.MAX_NUMBER) for key, name in stats}
        yield Part("modifiers", dict(modifiers), this_round)

    def starting_values(self) -> dict[str, object]:
        closing, charge = self.closing, self.closing.get("charging") or {}
        return {
            "health": closing["health"],
            "x": round(closing["at"][0], PLACES),
            "y": round(closing["at"][1], PLACES),
            "charge": charge.get("for"),
            "charge_turns": charge.get("turns"),
            "alert": {True: "yes", False: "no"}.get(self.ruled.get("alert", "")),
            **{name: closing.get(name, False) for name in FLAGS},
            **_spread("has", dict.fromkeys(closing["conditions"], True)),
            **_spread("rounds", closing["conditions"]),
            **_spread("used", closing.get("used", {})),
            **_spread("cooldowns", closing.get("cooldowns", {})),
            **_spread("modifiers", self.ruled.get("modifiers", {})),
        }

    def clean(self) -> None:
        x, y = self.cleaned_data.get("x"), self.cleaned_data.get("y")
        if not self.errors and (x is None) != (y is None):
            self.add_error("x" if x is None else "y", _("A position needs both its numbers."))

    def value_of(self, key: str) -> object:
        data, name = self.cleaned_data, key.removeprefix("after.")
        match name:
            case "at":
                return UNRULED if data["x"] is None else [data["x"], data["y"]]
            case "conditions":
                return {held: self._present(f"rounds-{held}") for held in self._gathered("has")}
            case "charging":
                charge = {"for": data["charge"], "turns": data["charge_turns"] or 1}
                return charge if data["charge"] else None
            case "modifiers":
                return self._gathered(name) or UNRULED
            case "alert":
                return {"yes": True, "no": False}.get(data["alert"], UNRULED)
        if name in COUNTS:
            return self._gathered(name)
        return data[name] if name in FLAGS else super().value_of(name)

    def _gathered(self, prefix: str) -> Json:
        names = [name for name in self.fields if name.startswith(f"{prefix}-")]
        return {
            name.removeprefix(f"{prefix}-"): value
            for name in names
            if (value := self._present(name))
        }

    def _present(self, name: str) -> object:
        """One ruling has many fields. Those left alone keep what another master gave them."""
        return self.cleaned_data[name] if name in self.changed_data else self.initial.get(name)

    def _condition_fields(self) -> dict[str, forms.Field]:
        fields: dict[str, forms.Field] = {}
        for key, name in choices.conditions(self.play.round.book, self.closing["conditions"]):
            label = _("%(condition)s: rounds left") % {"condition": name}
            rounds = amount(label, 1, limits.MAX_ROUNDS, whole=True)
            rounds.widget.attrs["placeholder"] = _("no end")
            fields |= {f"has-{key}": flag(name), f"rounds-{key}": rounds}
        return fields

    def _rarer_state(self, title: str) -> Iterator[Part]:
        yield Part("after.covert", {"covert": flag(_("Covert: hidden from the players"))}, title)
        if self.is_timeline:
            revealed = flag(_("Revealed: can’t conceal intent"))
            yield Part("after.revealed", {"revealed": revealed}, title)
        else:
            names = [(key, self.play.names.ability(key)) for key in self._abilities()]
            charge = choice([("", _("Nothing")), *names], _("Charging"))
            turns = amount(_("Turns of charge"), 1, limits.MAX_ROUNDS, whole=True)
            yield Part("after.charging", {"charge": charge, "charge_turns": turns}, title)
        used = self._counts("used", "uses", _("%(ability)s: uses spent"))
        cooldowns = self._counts("cooldowns", "cooldown", _("%(ability)s: rounds to cool down"))
        yield from (Part("after.used", used, title), Part("after.cooldowns", cooldowns, title))

    def _counts(self, name: str, limit: str, label: str) -> dict[str, forms.Field]:
        names = self.play.names
        return {
            f"{name}-{key}": amount(
                label % {"ability": names.ability(key)}, most=limits.MAX_USES, whole=True
            )
            for key in self._abilities()
            if names.spec(key).get(limit) is not None or key in self.closing.get(name, {})
        }

    def _abilities(self) -> list[str]:
        """Those on the sheet, and any other that the state names."""
        known = self.play.fighters[self.subject].ability_keys
        named = [key for name in COUNTS for key in self.closing.get(name, {})]
        if charge := self.closing.get("charging"):
            named.append(charge["for"])
        return list(dict.fromkeys([*usable_abilities(self.play.round.rulebook, known), *named]))


def _spread(prefix: str, values: Json) -> Json:
    return {f"{prefix}-{key}": value for key, value in values.items()}
