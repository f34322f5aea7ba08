"""The fields for each shape of value that a fighter's state has."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from apps.common.fields import PLACES, NumberField
from apps.engine import limits
from apps.engine.systems import System
from apps.ruleset import choices
from apps.ruleset.fields import CoordinateField, choice, flag
from apps.ruleset.keys.state.key import Editing, Editor, Said

NO_SIDE = "none"


def _starting_at(initial: object, field: forms.Field) -> forms.Field:
    field.initial = initial
    return field


def _count(label: StrOrPromise, least: int, most: int, initial: int | None) -> NumberField:
    return NumberField(
        label=label, least=least, most=most, whole=True, initial=initial, required=False
    )


@dataclass(frozen=True)
class Amount(Editor):
    label: StrOrPromise
    ruled_label: StrOrPromise

    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        field = NumberField(
            label=self.ruled_label if editing.is_ruling else self.label,
            least=0,
            most=limits.MAX_NUMBER,
            required=not editing.is_ruling,
        )
        return {key: _starting_at(editing.state.to_json().get(key), field)}

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        return {} if said(key) is None else {key: said(key)}


@dataclass(frozen=True)
class Tick(Editor):
    label: StrOrPromise

    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        return {key: _starting_at(getattr(editing.state, key), flag(self.label))}

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        return {key: said(key)}


def covert_label(system: System) -> str:
    """Where there are no actions, only the master brings a fighter into view."""
    if system.has("actions"):
        return _("Covert: hidden from the players until it attacks")
    return _("Covert: hidden from the players")


class Covert(Editor):
    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        return Tick(covert_label(editing.book.system)).fields(key, editing)

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        return {key: said(key)}


class Side(Editor):
    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        sides, own = list(editing.setting.sides.items()), editing.state.side or NO_SIDE
        return {key: forms.ChoiceField(label=_("Side"), choices=sides, initial=own)}

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        return {key: None if said(key) == NO_SIDE else said(key)}


class Position(Editor):
    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        at = editing.state.to_json().get(key, (0, 0))
        return {
            axis: CoordinateField(
                axis, initial=round(value, PLACES), required=not editing.is_ruling
            )
            for axis, value in zip("xy", at, strict=True)
        }

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        x, y = said("x"), said("y")
        if (x is None) != (y is None):
            empty = "x" if x is None else "y"
            raise forms.ValidationError({empty: _("A position needs both its numbers.")})
        return {} if x is None else {key: [x, y]}


class Conditions(Editor):
    """A tick and the rounds left, for each in turn."""

    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        held, fields = editing.state.conditions, {}
        for each, name in choices.conditions(editing.book, held):
            label = _("%(condition)s: rounds left") % {"condition": name}
            rounds = _count(label, 1, limits.MAX_ROUNDS, held.get(each))
            rounds.widget.attrs |= {"placeholder": _("no end"), "aria-label": label}
            fields[editing.field_name("has", each)] = _starting_at(each in held, flag(name))
            fields[editing.field_name("rounds", each)] = rounds
        return fields

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        held = {
            each: said(editing.field_name("rounds", each))
            for each, _name in choices.conditions(editing.book, editing.state.conditions)
            if said(editing.field_name("has", each))
        }
        if editing.is_ruling:
            return {key: held}
        return {key: held, "lifted": sorted(editing.state.conditions.keys() - held.keys())}


class Charging(Editor):
    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        book, charge = editing.book, editing.state.charging
        usable = book.usable_abilities(editing.known)
        offered = [each for each, entry in usable.items() if entry.spec.is_chargeable]
        if charge and charge.ability not in offered:
            offered.append(charge.ability)
        names = [(each, choices.ability_name(book, each)) for each in offered]
        ability = choice([("", _("Nothing")), *names], _("Charging"))
        turns = _count(_("Turns of charge"), 1, limits.MAX_ROUNDS, charge.turns if charge else None)
        return {
            self._name(editing): _starting_at(charge.ability if charge else "", ability),
            "charge_turns": turns,
        }

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        ability = said(self._name(editing))
        return {key: {"for": ability, "turns": said("charge_turns") or 1} if ability else None}

    def _name(self, editing: Editing) -> str:
        return "charge" if editing.is_ruling else "charge_for"


@dataclass(frozen=True)
class Counts(Editor):
    """In a ruling, a number for each ability that has the `limit`. An adjustment clears them."""

    label: StrOrPromise
    limit: str

    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        counts = getattr(editing.state, key)
        if not editing.is_ruling:
            return {"restores": flag(_("Restore all uses and cool-downs"))} if counts else {}
        return {
            editing.field_name(key, each): _count(
                self.label % {"ability": choices.ability_name(editing.book, each)},
                0,
                limits.MAX_USES,
                counts.get(each),
            )
            for each in self._abilities(key, editing)
        }

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        if not editing.is_ruling:
            return {key: {}} if said("restores") else {}
        names = {each: editing.field_name(key, each) for each in self._abilities(key, editing)}
        return {key: {each: said(name) for each, name in names.items() if said(name)}}

    def _abilities(self, key: str, editing: Editing) -> list[str]:
        usable = editing.book.usable_abilities(editing.known).items()
        limited = [each for each, entry in usable if getattr(entry.spec, self.limit) is not None]
        return list(dict.fromkeys([*limited, *getattr(editing.state, key)]))
