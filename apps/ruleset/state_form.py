"""The form that edits a fighter's state, as an adjustment or as a closing ruling."""

from collections.abc import Collection
from typing import Any

from django import forms

from apps.ruleset.keys.state import AS_EDITED, STATE_KEYS
from apps.ruleset.keys.state.key import Editing


class StateForm(forms.Form):
    """It gives only what the master changed, so a stale page undoes nobody else's change."""

    editing: Editing
    # The fields of each key that it edits, by the key's name and then by their own.
    state_fields: dict[str, dict[str, forms.Field]]
    # Once it is clean: the touched keys with their values as JSON. An emptied key is left out.
    state_values: dict[str, Any]

    def open_on(self, editing: Editing, only: Collection[str] = STATE_KEYS) -> None:
        self.editing, self.state_fields, self.state_values = editing, {}, {}
        for key in (each for each in AS_EDITED if each.name in only):
            can_be_set = key.ruled if editing.is_ruling else key.adjusted
            if key.editor and can_be_set and key.is_used_in(editing.book):
                self.state_fields[key.name] = key.editor.fields(key.name, editing)
        for fields in self.state_fields.values():
            for name, field in fields.items():
                field.show_hidden_initial = True
                self.fields[name] = field

    def clean(self) -> None:
        if self.errors:
            return
        for name, fields in self.state_fields.items():
            editor = STATE_KEYS[name].editor
            if editor and fields.keys() & self.changed_data:
                self.state_values |= editor.read(name, self.editing, self.said)

    def said(self, name: str) -> Any:
        """One key has many fields. Those left alone keep what another master gave them."""
        return self.cleaned_data[name] if name in self.changed_data else self[name].initial
