"""Rulings on one fighter: its stats in this round, and its state after it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from apps.engine import limits
from apps.resolution.forms.rulings import UNRULED, RulingFields, RulingForm, amount
from apps.resolution.models import Scope
from apps.ruleset import choices
from apps.ruleset.fields import choice
from apps.ruleset.keys.state import STATE_KEYS
from apps.ruleset.keys.state.key import Editing
from apps.ruleset.state_form import StateForm
from apps.scenes.record import setting_of

MODIFIER = "modifiers-"


class FighterForm(RulingForm, StateForm):
    """It opens on the closing state as computed, and what the master changes becomes a ruling."""

    scope = Scope.FIGHTERS

    def ruling_fields(self) -> Iterator[RulingFields]:
        play = self.play
        closing, known = (
            play.outcome.fighters[self.subject],
            play.fighters[self.subject].abilities_in(play.round),
        )
        ruled = {key.removeprefix("after."): value for key, value in self.ruled.items()}
        self.open_on(Editing(closing, setting_of(play.round), known, is_ruling=True, ruled=ruled))
        health, *rest = (
            RulingFields(f"after.{key}", fields, str(STATE_KEYS[key].folded_under))
            for key, fields in self.state_fields.items()
        )
        yield health
        if self.system.has("concealment"):
            marks = [("", _("As declared")), ("yes", _("Yes")), ("no", _("No"))]
            yield RulingFields("alert", {"alert": choice(marks, _("On guard"))})
        yield from rest
        if not self.system.has("actions"):
            return
        stats = choices.stats(play.round.book, self.ruled.get("modifiers", {}))
        modifiers = {MODIFIER + key: amount(name, -limits.MAX_NUMBER) for key, name in stats}
        yield RulingFields("modifiers", dict(modifiers), _("Added to stats in this round"))

    def starting_values(self) -> dict[str, object]:
        modifiers = {MODIFIER + key: by for key, by in self.ruled.get("modifiers", {}).items()}
        return {"alert": {True: "yes", False: "no"}.get(self.ruled.get("alert", "")), **modifiers}

    def value_of(self, key: str) -> object:
        if key == "alert":
            return {"yes": True, "no": False}.get(self.cleaned_data["alert"], UNRULED)
        if key == "modifiers":
            said = {name: self.said(name) for name in self.fields if name.startswith(MODIFIER)}
            return {name.removeprefix(MODIFIER): by for name, by in said.items() if by} or UNRULED
        return self.state_values.get(key.removeprefix("after."), UNRULED)
