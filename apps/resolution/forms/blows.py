"""Rulings on some of an action's blows (G12)."""

from collections.abc import Iterator

from django import forms
from django.utils.translation import gettext as _

from apps.engine import limits
from apps.reports.ruling_keys import Aim, aimed, split_key
from apps.resolution.blows import Blows
from apps.resolution.forms.rulings import UNRULED, RulingFields, RulingForm, amount
from apps.resolution.models import Scope
from apps.ruleset.fields import choice
from apps.ruleset.rolls import HELP, FacesField


class AimForm(forms.Form):
    """Which blows a form is about, as its address has it."""

    target = forms.SlugField(required=False, max_length=limits.MAX_ID_LENGTH)
    blow = forms.IntegerField(required=False, min_value=1, max_value=limits.MAX_BLOWS)

    @property
    def aim(self) -> Aim:
        return Aim(self.cleaned_data["target"] or None, self.cleaned_data["blow"])


def address_of(step: str, aim: Aim) -> str:
    """The end of the address of the form for those blows."""
    query = "&".join(f"{key}={value}" for key, value in aim._asdict().items() if value)
    return f"rule/blows/{step}/?{query}" if query else f"rule/steps/{step}/"


def field_name(key: str) -> str:
    return split_key(key)[1].replace(".", "-")


class BlowForm(RulingForm):
    scope = Scope.STEPS

    @property
    def blows(self) -> Blows:
        return Blows(self.play, self.subject)

    @property
    def holds_for(self) -> str:
        return self.blows.describe(self.aim)

    def wider_forms(self) -> dict[str, str]:
        """The labels of those for more of the action's blows, by address."""
        target, blow = self.aim
        if not (target and blow):
            return {}
        return {
            address_of(self.subject, Aim(target=target)): _("Every blow on this target…"),
            address_of(self.subject, Aim(blow=blow)): _("This blow on every target…"),
        }

    def ruling_fields(self) -> Iterator[RulingFields]:
        if self.blows.ability.is_attack:
            outcomes = [("", _("By the rules")), ("hit", _("It hits")), ("miss", _("It misses"))]
            yield self._single("outcome", choice(outcomes, _("Outcome")))
            yield from self.harm_fields()
        yield from self.roll_fields()

    def harm_fields(self) -> Iterator[RulingFields]:
        check = self.play.document.rules.check.under(self.blows.ability.check)
        if degrees := dict.fromkeys(each.name for each in check.degrees):
            names = [("", _("By the rules")), *((name, name) for name in degrees)]
            yield self._single("degree", choice(names, _("Degree")))
        yield self._single("damage", amount(_("Final damage")))
        yield self._single("factor", amount(_("Multiply damage by"), most=limits.MAX_FACTOR))

    def roll_fields(self) -> Iterator[RulingFields]:
        help_text = str(HELP)
        for purpose, dice in self.blows.dice(self.aim).items():
            key = f"rolls.{purpose}"
            is_ruled = aimed(self.aim, key) in self.ruled
            aim = self.aim if is_ruled else self.blows.roll_within(self.aim, purpose)
            if aim is None:
                continue
            if aim != self.aim:
                help_text += " " + _("Everyone in the area shares this roll.")
            field = FacesField(purpose, dice, help_text=help_text.strip())
            yield RulingFields(aimed(aim, key), {field_name(key): field})
            help_text = ""

    def starting_values(self) -> dict[str, object]:
        keys = (group.key for group in self.groups)
        return {field_name(key): self.ruled[key] for key in keys if key in self.ruled}

    def value_of(self, key: str) -> object:
        value = super().value_of(field_name(key))
        return UNRULED if value == [] else value

    def _single(self, name: str, field: forms.Field) -> RulingFields:
        return RulingFields(aimed(self.aim, name), {name: field})
