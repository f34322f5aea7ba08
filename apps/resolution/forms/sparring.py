"""Setting up a bout on the sparring ground."""

from collections.abc import Iterator, Mapping, Sequence

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps.campaigns.models import System
from apps.campaigns.rulebook import (
    RuleBook,
    is_attack,
    is_chargeable,
    reaches_others,
    usable_abilities,
)
from apps.characters.models import Character
from apps.common.fields import NumberField
from apps.common.keys import new_key
from apps.common.types import Json
from apps.engine import limits
from apps.engine.stats import DEFAULT_SKILLS
from apps.reports.names import Names
from apps.reports.phrases import with_notes
from apps.resolution.forms.rulings import amount
from apps.resolution.sparring import Corner, opponent_of
from apps.ruleset.book import Book
from apps.scenes.models import Mode

ACTIONS = 4
# A group's title, and its steps by the value of their option, each with its label.
Offer = tuple[str, dict[str, tuple[str, Json]]]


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
        book: RuleBook,
        characters: Sequence[Character],
    ) -> None:
        super().__init__(data, prefix=side)
        self.side, self.names = side, Names({}, Book.model_validate(book))
        self.is_timeline = book["rules"]["system"] == System.TIMELINE
        self._characters = {each.key: each for each in characters}
        offers = [offer for offer in self._offers(book) if offer[1]]
        self._steps = {key: step for _title, each in offers for key, (_label, step) in each.items()}
        self._options = [
            (title, [(key, label) for key, (label, _step) in each.items()])
            for title, each in offers
        ]
        sheets = [(each.key, each.name) for each in characters]
        self.fields["character"] = forms.ChoiceField(label=_("Sheet"), choices=sheets)
        for number in range(1, ACTIONS + 1):
            label = _("Action %(number)d") % {"number": number}
            self.fields[f"action_{number}"] = self._action_field(label)
        self._extras = dict(self._extra_fields(book))
        self.fields |= self._extras

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name not in self._extras]

    def extra_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._extras]

    def corner(self) -> Corner:
        data = {name: value for name, value in self.cleaned_data.items() if value}
        return Corner(
            side=self.side,
            character=self._characters[data["character"]],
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
        return forms.ChoiceField(label=label, choices=[("", "—"), *self._options], required=False)

    def _extra_fields(self, book: RuleBook) -> Iterator[tuple[str, forms.Field]]:
        if not self.is_timeline:
            turns = amount(_("Turns already charged"), most=limits.MAX_ROUNDS, whole=True)
            turns.help_text = _("For the first action that has preparation or focus.")
            yield "turns_charged", turns
            return
        yield "response", self._action_field(_("If attacked"))
        for skill in book["rules"].get("skills", DEFAULT_SKILLS):
            label = _("Points in %(skill)s") % {"skill": self.names.stat(skill)}
            yield f"invest_{skill}", amount(label, whole=True)

    def _offers(self, book: RuleBook) -> Iterator[Offer]:
        opponent, name = opponent_of(self.side), self.names.ability
        specs = {
            key: each["spec"] for key, each in usable_abilities(book, book["abilities"]).items()
        }
        attacks = [key for key, spec in specs.items() if is_attack(spec)]
        others = [key for key in specs if key not in attacks]

        def aimed(keys: list[str], note: str = "") -> dict[str, tuple[str, Json]]:
            return {
                f"at-{key}": (with_notes(name(key), [note]), {"use": key, "target": opponent})
                for key in keys
            }

        # A closed select doesn't show the group, so no two labels may be alike.
        on_opponent = _("On the opponent")
        reaching = [key for key in others if reaches_others(specs[key])]
        yield _("Attack"), aimed(attacks)
        yield _("On oneself"), {f"own-{key}": (name(key), {"use": key}) for key in others}
        yield on_opponent, aimed(reaching, on_opponent.lower())
        if self.is_timeline:
            return
        chargeable = [k for k, spec in specs.items() if is_chargeable(spec)]
        charges = {
            f"charge-{k}": (f"{self.names.charge(k)}: {name(k)}", {"use": "charge", "for": k})
            for k in chargeable
        }
        moves = {
            use: (name(use), {"use": use, "toward": opponent}) for use in ("step", "walk", "run")
        }
        yield _("Prepare or focus"), charges
        yield _("Move toward the opponent"), moves
        yield _("Defence"), {"defend": (name("defend"), {"use": "defend"})}
