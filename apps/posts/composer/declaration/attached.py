"""A player's choice of their own rolls for their actions (G12)."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.engine.document import Declaration
from apps.posts.composer.controls import LiveForm
from apps.posts.composer.declaration.menu import Menu
from apps.posts.composer.declaration.rolls import describe_need, needs_in
from apps.posts.rolls import RollPlace
from apps.posts.services.attaching import (
    Attachments,
    meets,
    rolls_to_attach,
    tries_before,
)
from apps.posts.throws import Need
from apps.rolls.models import Roll
from apps.rolls.sight import see_roll
from apps.rolls.wording import as_thrown
from apps.ruleset.rolls import LABELS


class AttachingForm(LiveForm):
    """A field for each of the fighter's throws that one of its rolls would fit."""

    def __init__(self, data: QueryDict, menu: Menu, declaration: Declaration) -> None:
        super().__init__(data, "attach")
        self._menu = menu
        self._places: dict[str, RollPlace] = {}
        # What is attached already, in words.
        self.settled: list[tuple[str, str]] = []
        self.needs = needs_in(menu, declaration)
        own = rolls_to_attach(menu.round, menu.actors[0]) if self.needs else []
        attached = {RollPlace(roll.step, roll.ruling_key): roll for roll in own}
        unmet = [need for need in self.needs if need.place not in attached]
        for need in self.needs:
            if roll := attached.get(need.place):
                self.settled.append((self._title(need), self._words(roll)))
                continue
            alike = sum(each.dice == need.dice for each in unmet)
            fitting = (roll for roll in own if not roll.step and meets(roll, need))
            if offered := [roll for roll in fitting if len(tries_before(roll, own)) < alike]:
                self._add(need, offered)

    def shown_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._places]

    def attachments(self) -> Attachments:
        if not self.is_valid():
            return {}
        chosen = {place: self.cleaned_data[name] for name, place in self._places.items()}
        return {place: int(number) for place, number in chosen.items() if number}

    def _add(self, need: Need, offered: list[Roll]) -> None:
        name = need.field_name
        self._places[name] = need.place
        choices = [(str(roll.number), self._words(roll)) for roll in offered]
        self.add_choice(name, self._title(need), choices, blank=_("Rolled with the result"))

    def _title(self, need: Need) -> str:
        return f"{LABELS[need.purpose]}: {describe_need(need, self._menu.names)}"

    def _words(self, roll: Roll) -> str:
        seen = see_roll(self._menu.viewer, roll)
        return as_thrown(seen) if seen else ""
