from collections.abc import Iterator
from copy import copy

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.campaigns.descriptions import SLOT_NAMES
from apps.common.types import Json
from apps.engine import dice
from apps.engine.document import Ability, Application, Focus, Scaling
from apps.rulebook.consistency import ability_faults
from apps.rulebook.forms import choices
from apps.rulebook.forms.fields import DiceField, choice, flag, number, optional_choice, ticks
from apps.rulebook.forms.layout import Section, Table
from apps.rulebook.forms.spec import SpecForm

FOCUS_FIELDS = {f"focus_{key}": key for key in Focus.model_fields}


class AbilitySpecForm(SpecForm):
    """An ability's numbers. The page needs static/css/spec-form.css."""

    model = Ability

    @property
    def changes(self) -> Json:
        """The keys in which the result differs from the original, as a ruling's `as` takes them."""
        before = Ability.model_validate(self.original).model_dump(mode="json")
        after = Ability.model_validate(self.spec).model_dump(mode="json")
        return {key: value for key, value in after.items() if value != before[key]}

    def full_clean(self) -> None:
        """Dice that were typed in place of a number go to their own field, if that is empty."""
        for key in ("damage", "accuracy"):
            plain, rolled = self.add_prefix(key), self.add_prefix(f"{key}_dice")
            if _reads_as_dice(self.data.get(plain, "")) and not self.data.get(rolled):
                data = copy(self.data)
                data[rolled], data[plain] = data[plain], ""  # type: ignore[index]
                self.data = data
        super().full_clean()

    def layout(self) -> Iterator[Section]:
        yield Section("", _basics() | (_timing() if self.is_timeline else _slot()))
        yield self._effects()
        yield _flight() if self.is_timeline else _charging()
        yield Section(_("House rules"), _house_rules(), {"scaling": self._scaling()})

    def flatten(self, spec: Json) -> Json:
        values = dict(spec)
        focus = values.pop("focus", None) or {}
        return values | {name: focus[key] for name, key in FOCUS_FIELDS.items() if key in focus}

    def assemble(self, values: Json) -> Json:
        if focus := {key: values.pop(name) for name, key in FOCUS_FIELDS.items() if name in values}:
            values["focus"] = focus
        values["scaling"] = [{"to": "damage"} | each for each in values["scaling"]]
        for key, message in ability_faults(values).items():
            self.add_error(key if key in self.fields else None, message)
        return values

    def _effects(self) -> Section:
        applied = [each["condition"] for each in self.original.get("applies", [])]
        conditions = choices.conditions(self.book, applied + self.original.get("removes", []))
        bearers = [("target", _("The target")), ("self", _("The user"))]
        applies = Table(
            _("Conditions that it brings"),
            {
                "condition": optional_choice(conditions, _("Condition")),
                "rounds": number(Application, "rounds", _("Rounds")),
                "to": choice(bearers, _("Who gets it")),
            },
            _("With no number of rounds, a condition lasts until it is removed."),
        )
        tags_help = _("Words, with commas between them, by which a condition can forbid it.")
        fields: dict[str, forms.Field] = {
            "removes": ticks(conditions, _("Conditions that it removes")),
            "teleports": flag(_("The user teleports to a chosen point")),
            "tags": choices.tags_field(self.book, _("Tags"), tags_help),
        }
        return Section(_("Conditions and other effects"), fields, {"applies": applies})

    def _scaling(self) -> Table:
        chosen = [each["stat"] for each in self.original.get("scaling", [])]
        amounts = [("damage", _("Damage")), ("accuracy", _("Accuracy")), ("heal", _("Healing"))]
        return Table(
            _("Grows with a stat"),
            {
                "stat": optional_choice(choices.stats(self.book, chosen), _("Stat")),
                "to": choice(amounts, _("Adds to")),
                "times": number(Scaling, "times", _("Multiplied by")),
                "per": number(Scaling, "per", _("Divided by")),
            },
            _("For a fifth of the stat, divide by 5. The result is rounded down."),
        )


def _reads_as_dice(typed: object) -> bool:
    try:
        dice.parse(str(typed))
    except dice.DiceError:
        return False
    return True


def _basics() -> dict[str, forms.Field]:
    kinds = [("attack", pgettext("a kind of ability", "Attack")), ("action", _("Not an attack"))]
    return {
        "kind": choice(kinds, pgettext("of an ability", "Kind")),
        "damage": number(Ability, "damage", _("Damage")),
        "accuracy": number(Ability, "accuracy", _("Accuracy bonus")),
        "heal": number(Ability, "heal", _("Healing")),
        "range": number(Ability, "range", _("Range, m"), _("Empty: any distance.")),
    }


def _timing() -> dict[str, forms.Field]:
    return {
        "cost": number(Ability, "cost", _("Cost"), _("In concentration points.")),
        "time": number(Ability, "time", _("Time, s"), _("From start to release.")),
    }


def _flight() -> Section:
    fields: dict[str, forms.Field] = {
        "flight_speed": number(
            Ability, "flight_speed", _("Flight speed, m/s"), _("Empty: it lands at once.")
        ),
        "flight_time": number(
            Ability, "flight_time", _("Flight time, s"), _("In place of a speed.")
        ),
        "stationary": flag(_("The user stands still meanwhile")),
    }
    return Section(_("Flight and movement"), fields)


def _slot_choices() -> list[tuple[str, str]]:
    return [(key, str(capfirst(name))) for key, name in SLOT_NAMES.items()]


def _slot() -> dict[str, forms.Field]:
    usual = _("Usually full for an attack, and otherwise short.")
    return {
        "slot": choice([("", _("As usual")), *_slot_choices()], _("Slot"), usual),
        "slot_pve": choice([("", _("The same")), *_slot_choices()], _("Slot in PvE")),
    }


def _charging() -> Section:
    per_turn = _("For each turn of arcane focus.")
    fields: dict[str, forms.Field] = {
        "preparation": number(
            Ability, "preparation", _("Preparation turns"), _("Needed before it can be used.")
        ),
        "focus_damage": number(Focus, "damage", _("Focus: damage"), per_turn),
        "focus_accuracy": number(Focus, "accuracy", _("Focus: accuracy"), per_turn),
        "focus_turns": number(Focus, "turns", _("Focus: turns"), _("The most that count.")),
        "moves_while_charging": flag(_("The user may move while charging it")),
    }
    return Section(_("Preparation and arcane focus"), fields)


def _house_rules() -> dict[str, forms.Field]:
    spared = [
        ("user", pgettext("who is spared", "The user")),
        ("side", _("The user’s side")),
        ("nobody", _("Nobody")),
    ]
    return {
        "damage_dice": DiceField(_("Dice for damage"), _("Such as 2d6+1.")),
        "accuracy_dice": DiceField(_("Dice for accuracy"), _("Such as 1d20.")),
        "blows": number(Ability, "blows", _("Blows"), _("Each is judged alone.")),
        "max_targets": number(Ability, "max_targets", _("Most targets")),
        "radius": number(Ability, "radius", _("Radius, m"), _("It strikes everyone within.")),
        "spares": choice(spared, _("Spared in the radius")),
        "uses": number(Ability, "uses", _("Uses in a fight"), _("Empty: no limit.")),
        "cooldown": number(
            Ability, "cooldown", _("Cool-down, rounds"), _("Besides the round of its use.")
        ),
        "teleport_range": number(Ability, "teleport_range", _("Longest teleport, m")),
        "passes_blocks": flag(_("It passes blocks")),
    }
