"""A master's fields for the dice that a fighter's player threw on the forum (G12)."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.engine.document import Declaration
from apps.engine.limits import MAX_BLOWS
from apps.posts import rolls
from apps.posts.composer.controls import LiveForm
from apps.posts.composer.declaration.menu import Menu
from apps.posts.rolls import RollPlace, Rolls
from apps.posts.throws import Need, needs_of
from apps.reports import phrases
from apps.reports.declarations import describe_answer, describe_step
from apps.reports.names import Names
from apps.ruleset.rolls import HELP, FacesField

# An ability with more blows than this gets one field for them all.
MOST_BLOWS = 5
_SHOWN = "{}_shown"


class RollsForm(LiveForm):
    """The rolls of the fighter's own actions, and its rolls against the attacks coming at it."""

    help_text = HELP

    def __init__(self, data: QueryDict, menu: Menu, declaration: Declaration) -> None:
        super().__init__(data, "rolls")
        self._places: dict[str, RollPlace] = {}
        self._titles: dict[str, list[str]] = {}
        needs = needs_in(menu, declaration, most_blows=MOST_BLOWS)
        self._stored = rolls.keeper.stored(menu.round) if needs else {}
        numbers = {step.id: number for number, step in enumerate(declaration.all_steps(), start=1)}
        for need in needs:
            title = describe_need(need, menu.names)
            self._add(need, title if need.target else f"{numbers[need.step.id]}. {title}")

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

    def _add(self, need: Need, title: str) -> None:
        name = need.field_name
        self._places[name] = need.place
        field = self.fields[name] = FacesField(need.purpose, need.dice, help_text="")
        self.fields[_SHOWN.format(name)] = forms.Field(required=False, widget=forms.HiddenInput)
        for each in (name, _SHOWN.format(name)):
            self.suggest(each, str(field.prepare_value(self._stored.get(need.place, []))))
        self._titles.setdefault(title, []).append(name)


def needs_in(menu: Menu, declaration: Declaration, *, most_blows: int = MAX_BLOWS) -> list[Need]:
    [fighter] = menu.actors
    return list(needs_of(fighter.key, declaration, menu.incoming, menu.book, most_blows=most_blows))


def describe_need(need: Need, names: Names) -> str:
    deed = describe_answer(need.step.id, names) if need.target else describe_step(need.step, names)
    notes = [_("blow %(number)d") % {"number": need.blow}] if need.blow else []
    return phrases.with_notes(deed, notes)
