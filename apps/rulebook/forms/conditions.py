from collections.abc import Iterator

from django import forms
from django.utils.translation import gettext as _

from apps.common.types import Json
from apps.engine.document import Condition
from apps.rulebook.forms import choices
from apps.rulebook.forms.fields import flag, modifier, number, optional_choice
from apps.rulebook.forms.layout import Section, Table
from apps.rulebook.forms.spec import SpecForm


class ConditionSpecForm(SpecForm):
    model = Condition

    def layout(self) -> Iterator[Section]:
        stats = choices.stats(self.book, self.original.get("modifiers", {}))
        columns: dict[str, forms.Field] = {
            "stat": optional_choice(stats, _("Stat")),
            "amount": modifier(),
        }
        yield Section("", self._fields(), {"modifiers": Table(_("Changes to stats"), columns)})

    def flatten(self, spec: Json) -> Json:
        modifiers = sorted(spec.get("modifiers", {}).items())
        return spec | {"modifiers": [{"stat": key, "amount": amount} for key, amount in modifiers]}

    def assemble(self, values: Json) -> Json:
        return values | {"modifiers": self.modifiers_from(values["modifiers"])}

    def _fields(self) -> dict[str, forms.Field]:
        forbids_help = _("The bearer can’t use abilities with these tags.")
        fields: dict[str, forms.Field] = {
            "health_per_round": number(
                Condition, "health_per_round", _("Health each round"), _("−1 hurts; 1 heals.")
            ),
            "speed": number(
                Condition, "speed", _("Speed factor"), _("0.5 halves it; 0 holds fast.")
            ),
            "mount_speed": number(
                Condition, "mount_speed", _("Mount’s speed, m/s"), _("Only if it is a mount.")
            ),
            "incapacitates": flag(_("The bearer can’t act, move or defend")),
            "blocks": flag(_("It blocks the next hit, and then ends")),
            "breaks_charge": flag(_("Being given it breaks a charge")),
            "forbids": choices.tags_field(self.book, _("Forbidden tags"), forbids_help),
        }
        del fields["breaks_charge" if self.is_timeline else "mount_speed"]
        return fields
