"""Setting up a bout on the sparring ground."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps.common.fields import NumberField
from apps.common.keys import new_key
from apps.engine import limits
from apps.engine.common.actions import MOVES
from apps.engine.document import Step
from apps.reports.names import Names
from apps.reports.phrases import with_notes
from apps.resolution.forms.rulings import amount
from apps.resolution.sparring import Contender, Corner, opponent_of
from apps.ruleset.book import Book
from apps.scenes.models import Mode

ACTIONS = 4


@dataclass(frozen=True)
class Offer:
    """An option among a corner's actions. Its step's id is the option's value."""

    group: str
    label: str
    step: Step


class GroundForm(forms.Form):
    distance = NumberField(
        label=gettext_lazy("Distance, m"), least=0, most=limits.MAX_METRES, initial=10
    )
    mode = forms.ChoiceField(label=gettext_lazy("Mode"), choices=Mode.choices, required=False)
    seed = forms.SlugField(initial=new_key, required=False, max_length=64, widget=forms.HiddenInput)


class CornerForm(forms.Form):
    """Any ability of the book is offered, on the sheet or not: that may be the change to try."""

    def __init__(
        self,
        data: Mapping[str, object] | None,
        side: str,
        book: Book,
        contenders: Sequence[Contender],
    ) -> None:
        super().__init__(data, prefix=side)
        self.side, self.book, self.names = side, book, Names({}, book)
        self._contenders = {each.key: each for each in contenders}
        offers = [*self._abilities(), *self._built_in_steps()]
        self._steps = {offer.step.id: offer.step for offer in offers}
        self._options: dict[str, list[tuple[str, str]]] = {}
        for offer in offers:
            self._options.setdefault(offer.group, []).append((offer.step.id, offer.label))
        choices = [(each.key, each.label) for each in contenders]
        self.fields["character"] = forms.ChoiceField(label=_("Sheet"), choices=choices)
        for number in range(1, ACTIONS + 1):
            label = _("Action %(number)d") % {"number": number}
            self.fields[f"action_{number}"] = self._action_field(label)
        self._extras = dict(self._extra_fields())
        self.fields |= self._extras

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name not in self._extras]

    def extra_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._extras]

    def corner(self) -> Corner:
        data = {name: value for name, value in self.cleaned_data.items() if value}
        return Corner(
            side=self.side,
            contender=self._contenders[data["character"]],
            steps=[self._steps[key] for name, key in data.items() if name.startswith("action_")],
            response=self._steps.get(data.get("response", "")),
            invest={
                name.removeprefix("invest_"): points
                for name, points in data.items()
                if name.startswith("invest_")
            },
            turns_charged=data.get("turns_charged", 0),
        )

    def _action_field(self, label: str) -> forms.ChoiceField:
        choices = [("", "—"), *self._options.items()]
        return forms.ChoiceField(label=label, choices=choices, required=False)

    def _extra_fields(self) -> Iterator[tuple[str, forms.Field]]:
        system = self.book.system
        if system.has("charges"):
            turns = amount(_("Turns already charged"), most=limits.MAX_ROUNDS, whole=True)
            turns.help_text = _("For the first action that has preparation or focus.")
            yield "turns_charged", turns
        if system.has("responses"):
            yield "response", self._action_field(_("If attacked"))
        if system.has("concentration"):
            for skill in self.book.rules.skills:
                label = _("Points in %(skill)s") % {"skill": self.names.stat(skill)}
                yield f"invest_{skill}", amount(label, whole=True)

    def _abilities(self) -> Iterator[Offer]:
        usable = self.book.usable_abilities(self.book.abilities)
        others = {key: entry for key, entry in usable.items() if not entry.spec.is_attack}

        def aimed(key: str) -> Step:
            return Step(id=f"at-{key}", use=key, target=opponent_of(self.side))

        for key, entry in usable.items():
            if entry.spec.is_attack:
                yield Offer(_("Attack"), entry.name, aimed(key))
        for key, entry in others.items():
            yield Offer(_("On oneself"), entry.name, Step(id=f"own-{key}", use=key))
        # A closed select doesn't show the group, so no two labels may be alike.
        group = _("On the opponent")
        for key, entry in others.items():
            if entry.spec.reaches_others:
                yield Offer(group, with_notes(entry.name, [group.lower()]), aimed(key))

    def _built_in_steps(self) -> Iterator[Offer]:
        system, name = self.book.system, self.names.ability
        for key, entry in self.book.usable_abilities(self.book.abilities).items():
            if system.has("charges") and entry.spec.is_chargeable:
                step = Step.model_validate({"id": f"charge-{key}", "use": "charge", "for": key})
                yield Offer(_("Prepare or focus"), f"{self.names.charge(key)}: {entry.name}", step)
        if system.has("moves"):
            for use in MOVES:
                step = Step(id=use, use=use, toward=opponent_of(self.side))
                yield Offer(_("Move toward the opponent"), name(use), step)
        if "defend" in system.built_in:
            yield Offer(_("Defence"), name("defend"), Step(id="defend", use="defend"))
