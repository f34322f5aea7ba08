"""A player's choice of their own rolls for their actions (G12)."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.engine.document import Declaration
from apps.posts.composer.controls import LiveForm
from apps.posts.composer.declaration.menu import Menu
from apps.posts.rolls import RollPlace
from apps.posts.services.attaching import (
    Attachments,
    Need,
    needs_of,
    rolls_to_attach,
    tries_before,
)
from apps.posts.step_ids import token_of
from apps.reports import phrases
from apps.reports.declarations import describe_step
from apps.rolls.models import Roll
from apps.rolls.sight import see_roll
from apps.rolls.wording import as_thrown
from apps.ruleset.rolls import LABELS


class AttachingForm(LiveForm):
    """A field for each throw of the actions that one of the fighter's rolls would fit."""

    def __init__(self, data: QueryDict, menu: Menu, declaration: Declaration) -> None:
        super().__init__(data, "attach")
        self._menu = menu
        self._places: dict[str, RollPlace] = {}
        # What is attached already, in words.
        self.settled: list[tuple[str, str]] = []
        self.needs = list(needs_of(declaration, menu.book))
        own = rolls_to_attach(menu.round, menu.actors[0]) if self.needs else []
        attached = {RollPlace(roll.step, roll.ruling_key): roll for roll in own}
        unmet = [need for need in self.needs if need.place not in attached]
        for need in self.needs:
            if roll := attached.get(need.place):
                self.settled.append((self._title(need), self._words(roll)))
                continue
            alike = sum(each.dice == need.dice for each in unmet)
            fitting = (roll for roll in own if not roll.step and need.is_met_by(roll))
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
        name = f"{token_of(need.step.id)}_{need.blow or 'all'}_{need.purpose}"
        self._places[name] = need.place
        choices = [(str(roll.number), self._words(roll)) for roll in offered]
        self.add_choice(name, self._title(need), choices, blank=_("Rolled with the result"))

    def _title(self, need: Need) -> str:
        notes = [_("blow %(number)d") % {"number": need.blow}] if need.blow else []
        action = phrases.with_notes(describe_step(need.step, self._menu.names), notes)
        return f"{LABELS[need.purpose]}: {action}"

    def _words(self, roll: Roll) -> str:
        seen = see_roll(self._menu.viewer, roll)
        return as_thrown(seen) if seen else ""
