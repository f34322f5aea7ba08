from collections.abc import Iterator

from django import forms
from django.utils.translation import gettext as _

from apps.common.types import Json
from apps.engine.document import Rules
from apps.engine.stats import DEFAULT_SKILLS
from apps.rulebook.clauses.values import default_in_words
from apps.rulebook.forms import choices
from apps.rulebook.forms.fields import choice, flag, modifier, number, optional_choice, ticks
from apps.rulebook.forms.layout import Section, Table
from apps.rulebook.forms.spec import SpecForm
from apps.rulebook.options import ARMOUR_KINDS, GROUPS, PACES, Option


class OptionsForm(SpecForm):
    model = Rules

    def layout(self) -> Iterator[Section]:
        for group in GROUPS:
            if self.book["rules"]["system"] not in group.systems:
                continue
            if option := group.options.get("pace_modifiers"):
                yield Section(str(group.title), {}, {"pace_modifiers": self._pace_table(option)})
            else:
                fields = {key: self._field(key, each) for key, each in group.options.items()}
                is_house_rule = any(each.clause[0] == "H" for each in group.options.values())
                yield Section(str(group.title), fields, starts_open=not is_house_rule)

    def flatten(self, spec: Json) -> Json:
        if not self.is_timeline:
            return spec
        rows = [
            {"pace": pace, "stat": stat, "amount": amount}
            for pace in PACES
            for stat, amount in sorted(spec.get("pace_modifiers", {}).get(pace, {}).items())
        ]
        return spec | {"pace_modifiers": rows}

    def assemble(self, values: Json) -> Json:
        if not self.is_timeline:
            return values
        rows = [{"pace": "fast"} | row for row in values["pace_modifiers"]]
        values["pace_modifiers"] = {
            pace: self.modifiers_from(at_pace)
            for pace in PACES
            if (at_pace := [row for row in rows if row["pace"] == pace])
        }
        if set(values["skills"]) == set(DEFAULT_SKILLS):
            del values["skills"]
        return values

    def validate(self, spec: Json) -> None:
        super().validate(spec | {"system": self.book["rules"]["system"]})

    def _field(self, key: str, option: Option) -> forms.Field:
        default = _("Default: %(value)s.") % {"value": default_in_words(key, self.book)}
        words = option.label, f"{option.meaning} {default}"
        match key:
            case "skills":
                return ticks(choices.stats(self.book, self.original.get(key, [])), *words)
            case "order_by":
                chosen = [self.original[key]] if self.original.get(key) else []
                return optional_choice(choices.stats(self.book, chosen), *words)
            case "armour":
                return choice(ARMOUR_KINDS.items(), *words)
            case "run_keeps_short" | "fallback_targets":
                return flag(*words)
        return number(Rules, key, *words)

    def _pace_table(self, option: Option) -> Table:
        chosen = [
            stat for each in self.original.get("pace_modifiers", {}).values() for stat in each
        ]
        paces = [(pace, PACES[pace]) for pace in ("fast", "careful", "normal")]
        columns: dict[str, forms.Field] = {
            "stat": optional_choice(choices.stats(self.book, chosen), _("Stat")),
            "amount": modifier(),
            "pace": choice(paces, _("When moving at")),
        }
        return Table(str(option.label), columns, str(option.meaning))
