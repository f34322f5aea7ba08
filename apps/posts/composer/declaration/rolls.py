"""A master's fields for the dice that a fighter's player threw on the forum (G12)."""

from collections.abc import Iterator
from typing import NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.engine.document import Declaration, Step
from apps.engine.document.rulings import Rolled
from apps.engine.rolls import Thrown, dice_in_play
from apps.posts import rolls
from apps.posts.composer.controls import LiveForm
from apps.posts.composer.declaration.menu import Menu
from apps.posts.rolls import RollPlace, Rolls
from apps.posts.step_ids import token_of
from apps.reports import phrases
from apps.reports.declarations import describe_answer, describe_step
from apps.reports.ruling_keys import Aim, aimed
from apps.ruleset.rolls import HELP, FacesField
from apps.scenes.defences import can_be_met, defence_against

# An ability with more blows than this gets one field for them all.
MOST_BLOWS = 5
_SHOWN = "{}_shown"


class _Throw(NamedTuple):
    """A step's dice for one purpose. `target` is given for the roll of one who is attacked."""

    step: Step
    title: str
    purpose: Rolled
    dice: Thrown
    target: str | None = None


class RollsForm(LiveForm):
    """The rolls of the fighter's own actions, and its rolls against the attacks coming at it."""

    help_text = HELP

    def __init__(self, data: QueryDict, menu: Menu, declaration: Declaration) -> None:
        super().__init__(data, "rolls")
        self._places: dict[str, RollPlace] = {}
        self._titles: dict[str, list[str]] = {}
        throws = [*_own_throws(menu, declaration), *_throws_against(menu, declaration)]
        self._stored = rolls.keeper.stored(menu.round) if throws else {}
        for throw in throws:
            blows = menu.names.definition(throw.step.use).blows
            for blow in range(1, blows + 1) if 1 < blows <= MOST_BLOWS else [None]:
                self._add(throw, blow)

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(title, [self[name] for name in names]) for title, names in self._titles.items()]

    @property
    def is_used(self) -> bool:
        return any(map(self.entered, self._places))

    def rolls(self) -> Rolls:
        """A field that the master left alone doesn't undo what was ruled at the desk meanwhile."""
        return {
            place: self.cleaned_data[name]
            for name, place in self._places.items()
            if self.entered(name) != self.entered(_SHOWN.format(name)) or place not in self._stored
        }

    def _add(self, throw: _Throw, blow: int | None) -> None:
        """A field follows its step's row, so a roll survives a change of target."""
        name = f"{token_of(throw.step.id)}_{blow or 'all'}_{throw.purpose}"
        key = aimed(Aim(throw.target, blow), f"rolls.{throw.purpose}")
        place = self._places[name] = RollPlace(throw.step.id, key)
        field = self.fields[name] = FacesField(throw.purpose, throw.dice, help_text="")
        self.fields[_SHOWN.format(name)] = forms.Field(required=False, widget=forms.HiddenInput)
        for each in (name, _SHOWN.format(name)):
            self.suggest(each, str(field.prepare_value(self._stored.get(place, []))))
        notes = [_("blow %(number)d") % {"number": blow}] if blow else []
        self._titles.setdefault(phrases.with_notes(throw.title, notes), []).append(name)


def _own_throws(menu: Menu, declaration: Declaration) -> Iterator[_Throw]:
    for number, step in enumerate(declaration.all_steps(), start=1):
        title = f"{number}. {describe_step(step, menu.names)}"
        for purpose, dice in dice_in_play(menu.names.definition(step.use), menu.book.rules).items():
            if purpose != "against":
                yield _Throw(step, title, purpose, dice)


def _throws_against(menu: Menu, declaration: Declaration) -> Iterator[_Throw]:
    names, book = menu.names, menu.book
    for attack in menu.incoming:
        defence = defence_against(attack, declaration, book) if can_be_met(attack, book) else None
        met_by = names.definition(defence.use) if defence else None
        thrown = dice_in_play(names.definition(attack.step.use), book.rules, met_by)
        if dice := thrown.get("against"):
            title = describe_answer(attack.step.id, names)
            yield _Throw(attack.step, title, "against", dice, menu.actors[0].key)
