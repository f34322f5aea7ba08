"""The master's adjustment of one fighter's state between rounds."""

from django import forms
from django.http import QueryDict

from apps.common.fields import reason_field
from apps.engine.document import Fighter as State
from apps.engine.document import StateChange
from apps.engine.state import changed, only_news
from apps.ruleset.keys.state.key import Editing
from apps.ruleset.state_form import StateForm
from apps.scenes.forms.fields import RoundForm
from apps.scenes.health import excess_health
from apps.scenes.models import Fighter, Round
from apps.scenes.record import setting_of

_FOLDED = ("conditions", "items", "in_hand")


class ChangeForm(StateForm):
    """`scenes/state_fields.html` draws it."""

    state: State

    @property
    def boxes(self) -> list[forms.BoundField]:
        return [each for each in self._unfolded() if each.widget_type != "checkbox"]

    @property
    def ticks(self) -> list[forms.BoundField]:
        return [each for each in self._unfolded() if each.widget_type == "checkbox"]

    @property
    def condition_rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        fields = [self[name] for name in self.state_fields.get("conditions", ())]
        return list(zip(fields[::2], fields[1::2], strict=True))

    @property
    def item_rows(self) -> list[tuple[forms.BoundField, forms.BoundField | None]]:
        """Each item's count and, if it can be held, its tick."""
        rows, name = [], self.editing.field_name
        for item in self.editing.book.current_items(self.state.items):
            if (count := name("items", item)) in self.fields:
                tick = name("in_hand", item)
                rows.append((self[count], self[tick] if tick in self.fields else None))
        return rows

    @property
    def change(self) -> StateChange:
        return only_news(StateChange.model_validate(self.state_values), self.state)

    def clean(self) -> None:
        super().clean()
        if "health" in self.state_values:
            after = changed(self.state, self.change)
            if excess := excess_health(after, self.editing.book.definitions):
                self.add_error("health", excess)

    def _unfolded(self) -> list[forms.BoundField]:
        others = (fields for key, fields in self.state_fields.items() if key not in _FOLDED)
        return [self[name] for name in dict.fromkeys(name for each in others for name in each)]


class AdjustmentForm(RoundForm, ChangeForm):
    reason = reason_field()

    def __init__(self, data: QueryDict | None, *, round_: Round, fighter: Fighter) -> None:
        super().__init__(data, initial={"round_number": round_.number})
        self.state = round_.states[fighter.key]
        known = fighter.abilities_in(round_)
        self.open_on(Editing(self.state, setting_of(round_), known, is_ruling=False))
