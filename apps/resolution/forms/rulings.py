"""The base of the forms that rule on one subject, and those for the round and for a response."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

from django import forms
from django.utils.translation import gettext as _

from apps.common.fields import NumberField, reason_field
from apps.engine import limits
from apps.reports.ruling_keys import WHOLE_ACTION, Aim
from apps.resolution.decisions import Decision
from apps.resolution.models import Scope
from apps.resolution.playing import Play
from apps.ruleset.fields import flag


class Unruled(Enum):
    """The value of a key that is left to the rules. None won't do: it can be a ruling."""

    UNRULED = 0


UNRULED = Unruled.UNRULED


@dataclass(frozen=True)
class RulingFields:
    """The fields that make one key of a ruling. Those with a title are folded under it."""

    key: str
    fields: dict[str, forms.Field]
    title: str = ""


def amount(
    label: str, least: float = 0, most: float = limits.MAX_NUMBER, *, whole: bool = False
) -> NumberField:
    return NumberField(label=label, least=least, most=most, whole=whole, required=False)


def standing_reason(
    play: Play, scope: str, subject: str, aim: Aim = WHOLE_ACTION
) -> forms.CharField:
    field = reason_field()
    field.initial, field.show_hidden_initial = play.latest_reason(scope, subject, aim), True
    return field


def shown_reason(form: forms.Form) -> str:
    """What the form was drawn with, which another master may have changed since."""
    return str(form.data.get(form["reason"].html_initial_name, ""))


class RulingForm(forms.Form):
    """Only the keys whose fields the master touched are decided.

    Each field carries the value that it was drawn with, so a form that has stood open for a while
    never takes back what was ruled meanwhile.
    """

    scope: ClassVar[Scope]
    template_name = "resolution/panels/fields.html"

    def __init__(
        self,
        data: Mapping[str, object] | None,
        play: Play,
        subject: str = "",
        *,
        auto_id: str,
        aim: Aim = WHOLE_ACTION,
    ) -> None:
        super().__init__(data, auto_id=auto_id)
        self.play, self.subject, self.aim = play, subject, aim
        self.ruled = play.ruled(self.scope, subject)
        self.system = play.round.scene.rule_system
        self.groups = list(self.ruling_fields())
        for group in self.groups:
            for name, field in group.fields.items():
                field.show_hidden_initial = True
                self.fields[name] = field
        self.fields["reason"] = standing_reason(play, self.scope, subject, aim)
        self.initial = self.starting_values()

    def ruling_fields(self) -> Iterator[RulingFields]:
        raise NotImplementedError

    def starting_values(self) -> dict[str, object]:
        return dict(self.ruled)

    def value_of(self, key: str) -> object:
        value = self.cleaned_data[key]
        return UNRULED if value in (None, "") or value is False else value

    def decision(self) -> Decision:
        touched = [group.key for group in self.groups if group.fields.keys() & self.changed_data]
        values = {key: self.value_of(key) for key in touched}
        return Decision(
            self.scope,
            self.subject,
            values={key: value for key, value in values.items() if value is not UNRULED},
            undone=tuple(key for key, value in values.items() if value is UNRULED),
            reason=self.cleaned_data["reason"],
            shown_reason=shown_reason(self),
            aim=self.aim,
        )

    def sections(self) -> list[dict[str, object]]:
        fields: dict[str, list[forms.BoundField]] = {}
        ruled_titles = {group.title for group in self.groups if group.key in self.ruled}
        for group in self.groups:
            fields.setdefault(group.title, []).extend(self[name] for name in group.fields)
        return [
            {
                "title": title,
                "fields": bound,
                "is_open": title in ruled_titles or any(field.errors for field in bound),
            }
            for title, bound in fields.items()
        ]


class LengthForm(RulingForm):
    scope = Scope.ROUND

    def ruling_fields(self) -> Iterator[RulingFields]:
        labels = {"length": _("Length, s"), "stop_at": _("Stop at, s")}
        for key, label in labels.items():
            yield RulingFields(key, {key: amount(label, most=limits.MAX_ROUND_SECONDS)})


class ResponseForm(RulingForm):
    scope = Scope.RESPONSES

    def ruling_fields(self) -> Iterator[RulingFields]:
        if self.play.declared.responses[self.subject].response.when.event == "other":
            at = amount(_("Comes about at, s"), most=limits.MAX_SECONDS)
            yield RulingFields("at", {"at": at, "never": flag(_("It never comes about"))})
        priority = amount(_("Priority"), -limits.MAX_NUMBER, whole=True)
        priority.help_text = _("The plan has 0. Only a higher one interrupts.")
        yield RulingFields("priority", {"priority": priority})

    def starting_values(self) -> dict[str, object]:
        return {**self.ruled, "never": self.ruled.get("at", UNRULED) is None}

    def value_of(self, key: str) -> object:
        # A time that was just typed outweighs a tick that was already there.
        has_new_time = "at" in self.changed_data and self.cleaned_data["at"] is not None
        if key == "at" and self.cleaned_data["never"] and not has_new_time:
            return None
        return super().value_of(key)
