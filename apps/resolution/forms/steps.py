"""Rulings on one step."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from apps.engine import limits
from apps.engine.document import Ability
from apps.resolution.decisions import Decision
from apps.resolution.desk.tools import is_rewritable
from apps.resolution.forms.blows import BlowForm
from apps.resolution.forms.rulings import (
    UNRULED,
    RulingFields,
    amount,
    shown_reason,
    standing_reason,
)
from apps.resolution.models import Scope
from apps.resolution.playing import Play
from apps.ruleset.fields import choice, flag
from apps.ruleset.forms import AbilitySpecForm, BoundSection
from apps.ruleset.keys.slots import SLOT_NAMES


def target_field(play: Play) -> forms.ChoiceField:
    fighters = [(key, play.names.fighter(key)) for key in play.round.order]
    return choice([("", _("As declared")), *fighters], _("Target"))


class StepForm(BlowForm):
    """On the whole action, which has all that one blow has and more."""

    @property
    def has_ability(self) -> bool:
        return is_rewritable(self.play, self.subject)

    @property
    def response(self) -> str | None:
        return self.play.declared.steps[self.subject].response

    @property
    def holds_for(self) -> str:
        if not self.blows.are_several:
            return ""
        return _("This ruling holds for the whole action: every target and every blow.")

    def ruling_fields(self) -> Iterator[RulingFields]:
        attacks = self.blows.ability.is_attack
        yield RulingFields("outcome", {"outcome": self._outcome(attacks)})
        if self.has_ability:
            yield RulingFields("target", {"target": target_field(self.play)})
        if attacks:
            yield from self.harm_fields()
            yield from (
                RulingFields(key, {key: each}) for key, each in self._attack_fields().items()
            )
        if self.system.has("slots"):
            slots = [(key, capfirst(name)) for key, name in SLOT_NAMES.items()]
            yield RulingFields("as", {"slot": choice([("", _("Its own")), *slots], _("Slot"))})
        if self.system.has("modes") and self.play.document.rules.mode == "pve":
            waive = flag(_("Waive the rules"), _("It needs no slot, range or preparation."))
            yield RulingFields("waive", {"waive": waive})
        yield from self.roll_fields()

    def starting_values(self) -> dict[str, object]:
        return {**super().starting_values(), "slot": self.ruled.get("as", {}).get("slot")}

    def value_of(self, key: str) -> object:
        if key != "as":
            return super().value_of(key)
        rewrite = {name: each for name, each in self.ruled.get("as", {}).items() if name != "slot"}
        if slot := self.cleaned_data["slot"]:
            rewrite["slot"] = slot
        return rewrite or UNRULED

    def _outcome(self, attacks: bool) -> forms.ChoiceField:
        forced = []
        if attacks:
            forced = [("hit", _("It hits")), ("miss", _("It misses"))]
        elif self.has_ability:
            forced = [("miss", _("It fails"))]
        outcomes = [("", _("By the rules")), *forced, ("cancelled", _("It is cancelled"))]
        return choice(outcomes, _("Outcome"))

    def _attack_fields(self) -> dict[str, forms.Field]:
        fields: dict[str, forms.Field] = {
            "accuracy": amount(_("Add to accuracy"), -limits.MAX_NUMBER),
            "evasion": amount(_("Add to evasion"), -limits.MAX_NUMBER),
        }
        if self.system.has("concealment"):
            notices = [("open", _("At once")), ("late", _("Late")), ("never", _("Never"))]
            fields["notice"] = choice([("", _("By the rules")), *notices], _("It is noticed"))
        return fields


class RewriteForm(AbilitySpecForm):
    """A step's ability, rewritten for that step alone."""

    def __init__(
        self, data: Mapping[str, object] | None, play: Play, subject: str, *, auto_id: str
    ) -> None:
        self.play, self.subject = play, subject
        ruled = play.step_ruling(subject)
        self._own = play.document.abilities.get(play.declared.steps[subject].step.use) or Ability()
        rewritten = self._own.rewritten(ruled.rewrite or Ability())
        spec = rewritten.model_dump(mode="json", exclude_defaults=True)
        super().__init__(data, book=play.round.book, spec=spec)
        self.auto_id = auto_id
        self.fields["target"] = target_field(play)
        self.fields["target"].show_hidden_initial = True
        self.fields["reason"] = standing_reason(play, Scope.STEPS, subject)
        self.initial["target"] = ruled.target
        self.initial["reason"] = self.fields["reason"].initial
        if play.declared.steps[subject].step.to is None:
            self.fields["teleports"].help_text = _(
                "This action names no point, so set the fighter’s position after the round too."
            )

    def sections(self) -> list[BoundSection]:
        basics, *rest = super().sections()
        return [
            replace(basics, fields=[*basics.fields, self["target"]]),
            *rest,
            BoundSection("", [self["reason"]], row_sets=[], is_open=True),
        ]

    def decision(self) -> Decision:
        # What counts is the difference from the rule book, not from the last rewrite.
        self.original = self._own
        values = {"as": self.changes}
        if "target" in self.changed_data:
            values["target"] = self.cleaned_data["target"]
        return Decision(
            Scope.STEPS,
            self.subject,
            values={key: value for key, value in values.items() if value},
            undone=tuple(key for key, value in values.items() if not value),
            reason=self.cleaned_data["reason"],
            shown_reason=shown_reason(self),
        )
