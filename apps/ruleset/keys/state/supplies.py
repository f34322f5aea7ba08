"""The keys of a state that say what is left of its pools (G3), and what it carries (G4)."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.common.fields import NumberField
from apps.common.numbers import format_number
from apps.engine import limits
from apps.engine.state import pools
from apps.ruleset.book import Book
from apps.ruleset.fields import flag
from apps.ruleset.keys.state.key import Editing, Editor, Keeping, Said, StateKey

_ITEMS_AFTER = _("Items after the round")


class _OneByOne(Editor):
    """A number for each entry. Those left alone stay out, so the rules still move them."""

    @abstractmethod
    def entries(self, editing: Editing) -> dict[str, NumberField]: ...

    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        entries = self.entries(editing).items()
        return {editing.field_name(key, entry): field for entry, field in entries}

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        amounts = {}
        for entry, field in self.entries(editing).items():
            amount = said(editing.field_name(key, entry))
            is_decided = amount != field.initial or entry in editing.ruled.get(key, ())
            if amount is not None and is_decided:
                amounts[entry] = amount
        return {key: amounts} if amounts else {}


class _Pools(_OneByOne):
    def entries(self, editing: Editing) -> dict[str, NumberField]:
        levels = pools(editing.state, editing.book.definitions)
        return {
            pool: NumberField(
                label=gettext("%(pool)s, out of %(most)s")
                % {"pool": capfirst(editing.book.stat_name(pool)), "most": format_number(most)},
                least=0,
                most=most,
                initial=left,
                required=False,
            )
            for pool, (left, most) in levels.items()
            if most
        }


class _Items(_OneByOne):
    def entries(self, editing: Editing) -> dict[str, NumberField]:
        carried = editing.state.items
        return {
            item: NumberField(
                label=entry.name,
                least=0,
                most=limits.MAX_NUMBER,
                whole=True,
                initial=carried.get(item, 0),
                required=False,
            )
            for item, entry in editing.book.current_items(carried).items()
        }


class _Hands(Editor):
    def fields(self, key: str, editing: Editing) -> dict[str, forms.Field]:
        fields: dict[str, forms.Field] = {}
        for item in self._holdable(editing):
            tick = in_hand_field(editing.book.item_name(item), item in editing.state.in_hand)
            fields[editing.field_name(key, item)] = tick
        return fields

    def read(self, key: str, editing: Editing, said: Said) -> dict[str, Any]:
        held = editing.state.in_hand
        ticked = [item for item in self._holdable(editing) if said(editing.field_name(key, item))]
        taken = [item for item in ticked if item not in held]
        for item in taken:
            if not said(editing.field_name("items", item)):
                message = gettext("To have it in hand, give it a count of 1 or more.")
                raise forms.ValidationError({editing.field_name(key, item): message})
        return {key: [item for item in held if item in ticked] + taken}

    def _holdable(self, editing: Editing) -> list[str]:
        state = editing.state
        items = editing.book.current_items(state.items).items()
        return [item for item, entry in items if entry.spec.held or item in state.in_hand]


def in_hand_field(name: str, is_in_hand: bool) -> forms.BooleanField:
    tick = flag(gettext("%(item)s: in hand") % {"item": name})
    tick.initial, tick.widget.attrs["aria-label"] = is_in_hand, tick.label
    return tick


def _pools_in_words(left: Mapping[str, float], book: Book) -> str:
    return ", ".join(sorted(f"{book.stat_name(key)} {format_number(left[key])}" for key in left))


def _items_in_words(counts: Mapping[str, int], book: Book) -> str:
    return ", ".join(sorted(f"{book.item_name(key)} ×{count}" for key, count in counts.items()))


def hands_in_words(items: Sequence[str], book: Book) -> str:
    if not items:
        return gettext("nothing in hand")
    return gettext("in hand: %(items)s") % {"items": ", ".join(map(book.item_name, items))}


SUPPLY_KEYS = [
    StateKey(
        "pools",
        editor=_Pools(),
        only_if=lambda book: bool(book.rules.pools),
        adjusted=lambda left, setting: _pools_in_words(left, setting.book),
        ruled=_pools_in_words,
        reveals="pools",
        adjusted_vaguely=_("pools changed"),
        ruled_vaguely=_("pools after the round are set"),
        kept=Keeping(_("Pools"), adds_up=True, ends_with_rest=True, entry_name=Book.stat_name),
    ),
    StateKey(
        "items",
        editor=_Items(),
        folded_under=_ITEMS_AFTER,
        only_if=lambda book: bool(book.items),
        adjusted=lambda counts, setting: _items_in_words(counts, setting.book),
        ruled=_items_in_words,
        reveals="items",
        adjusted_vaguely=_("items changed"),
        ruled_vaguely=_("items after the round are set"),
        kept=Keeping(_("Items spent and gained"), adds_up=True, entry_name=Book.item_name),
    ),
    # It isn't kept: each fight begins with what the sheet has in hand.
    StateKey(
        "in_hand",
        editor=_Hands(),
        folded_under=_ITEMS_AFTER,
        only_if=lambda book: bool(book.items),
        adjusted=lambda items, setting: hands_in_words(items, setting.book),
        ruled=hands_in_words,
        reveals="items",
        adjusted_vaguely=_("items changed"),
        ruled_vaguely=_("items after the round are set"),
    ),
]
