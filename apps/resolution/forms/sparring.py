"""Setting up a bout on the sparring ground."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps.common.keys import new_key
from apps.engine import limits
from apps.reports.names import Names
from apps.resolution.forms.offers import offers_in
from apps.resolution.forms.rulings import amount
from apps.resolution.sparring import Contender, Corner, Supplies, opponent_of
from apps.ruleset.book import Book
from apps.ruleset.fields import DistanceField, ticks
from apps.scenes.models import Mode

ACTIONS = 4


class GroundForm(forms.Form):
    distance = DistanceField(label=gettext_lazy("Distance"), initial=10)
    mode = forms.ChoiceField(label=gettext_lazy("Mode"), choices=Mode.choices, required=False)
    seed = forms.SlugField(initial=new_key, required=False, max_length=64, widget=forms.HiddenInput)


class CornerForm(forms.Form):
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
        offers = offers_in(book, opponent_of(side))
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
        self._supplies = dict(self._supply_fields())
        self.fields |= self._extras | self._supplies

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name not in self._extras | self._supplies]

    def extra_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._extras]

    def supply_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._supplies]

    def corner(self) -> Corner:
        data = {name: value for name, value in self.cleaned_data.items() if value}
        return Corner(
            side=self.side,
            contender=self._contenders[data["character"]],
            steps=[self._steps[key] for name, key in data.items() if name.startswith("action_")],
            response=self._steps.get(data.get("response", "")),
            invest={skill: points for skill, points in self._amounts("invest_").items() if points},
            turns_charged=data.get("turns_charged", 0),
            supplies=Supplies(
                pools=self._amounts("pool_"),
                items=self._amounts("item_"),
                in_hand=tuple(data.get("in_hand", ())),
                spend=data.get("spend"),
            ),
        )

    def _amounts(self, prefix: str) -> dict[str, Any]:
        return {
            name.removeprefix(prefix): value
            for name, value in self.cleaned_data.items()
            if name.startswith(prefix) and value is not None
        }

    def clean_in_hand(self) -> list[str]:
        in_hand: list[str] = self.cleaned_data["in_hand"]
        if len(in_hand) > (most := self.book.rules.hands):
            raise forms.ValidationError(_("At most %(most)d can be in hand.") % {"most": most})
        return in_hand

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

    def _supply_fields(self) -> Iterator[tuple[str, forms.Field]]:
        book = self.book
        if any(each.spec.spend for each in book.usable_abilities(book.abilities).values()):
            spend = amount(_("Amount to spend"))
            spend.help_text = _("For each action that lets the player choose.")
            yield "spend", spend
        for pool in book.rules.pools:
            label = _("%(pool)s at the start") % {"pool": self.names.stat(pool)}
            yield f"pool_{pool}", amount(label)
        items = {key: each for key, each in book.items.items() if not each.retired}
        for key, item in items.items():
            yield f"item_{key}", amount(item.name, whole=True)
        if held := [(key, each.name) for key, each in items.items() if each.spec.held]:
            yield "in_hand", ticks(held, _("In hand"))
