"""The keys of a state that say whose creature it is, and its place in the fight (G9 to G11)."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.ruleset.fields import flag
from apps.ruleset.keys.state.editors import Tick
from apps.ruleset.keys.state.key import Editing, Editor, Said, StateKey


class _Obedience(Editor):
    """A tick, since a creature obeys its owner or nobody."""

    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        if not (editing.state.owner or editing.state.obeys):
            return {}
        field = flag(_("Acts only on command"))
        field.initial = editing.state.obeys is not None
        return {key: field}

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        return {key: (editing.state.obeys or editing.state.owner) if said(key) else None}


class _Flight(Tick):
    """Between rounds a master takes a fighter out instead, which says how it left."""

    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        can_flee = any(entry.spec.flees for entry in editing.book.abilities.values())
        is_offered = editing.is_ruling and (can_flee or editing.state.fled)
        return super().fields(key, editing) if is_offered else {}


def _flight(has_fled: bool, _where: object) -> str:
    return gettext("flees the fight") if has_fled else gettext("stays in the fight")


# None is outward. An owner may be covert, and initiative may give a stat away.
COMPANY_KEYS = [
    StateKey("owner"),
    StateKey(
        "obeys",
        editor=_Obedience(),
        adjusted=lambda whom, setting: (
            gettext("acts only on command") if whom else gettext("needs no command")
        ),
    ),
    StateKey("stays"),
    StateKey("fled", editor=_Flight(_("Has fled the fight")), adjusted=_flight, ruled=_flight),
    StateKey("initiative", reveals="stats"),
]
