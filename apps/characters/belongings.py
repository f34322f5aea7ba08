"""The fields of a sheet's items: how many of each, and whether it is in hand (G4)."""

from typing import NamedTuple

from django import forms
from django.utils.translation import gettext as _

from apps.characters.layout import EntryInWords, SheetLayout
from apps.characters.sheets import Sheet
from apps.common.fields import NumberField
from apps.engine.limits import MAX_NUMBER
from apps.ruleset.book import Book
from apps.ruleset.keys.state.supplies import in_hand_field


class ItemRow(NamedTuple):
    item: EntryInWords
    number: forms.BoundField
    in_hand: forms.BoundField | None


class Belongings:
    """It adds its fields to a form. What the form doesn't show, such as a retired item, is kept."""

    def __init__(self, form: forms.Form, layout: SheetLayout, sheet: Sheet) -> None:
        self._form, self._layout, self._sheet = form, layout, sheet
        self._items = layout.book.current_items()
        for key, entry in self._items.items():
            count = NumberField(
                label=entry.name,
                least=0,
                most=MAX_NUMBER,
                whole=True,
                initial=sheet.items.get(key),
                required=False,
            )
            count.widget.attrs["placeholder"] = "0"
            form.fields[_count(key)] = count
            if entry.spec.held:
                form.fields[_tick(key)] = in_hand_field(entry.name, key in sheet.in_hand)

    def rows(self) -> list[ItemRow]:
        form = self._form
        return [
            ItemRow(
                self._layout.item_in_words(key),
                form[_count(key)],
                form[_tick(key)] if entry.spec.held else None,
            )
            for key, entry in self._items.items()
        ]

    @property
    def counts(self) -> dict[str, int]:
        return self._sheet.items | {key: self._typed_count(key) for key in self._items}

    @property
    def in_hand(self) -> list[str]:
        """Oldest first."""
        held, ticked = self._sheet.in_hand, self._ticked()
        kept = [key for key in held if key in ticked or _tick(key) not in self._form.fields]
        return kept + [key for key in ticked if key not in held]

    def check(self) -> None:
        """Hands that were overfull already, since the options changed, stop no other edit."""
        ticked = self._ticked()
        taken = [key for key in ticked if key not in self._sheet.in_hand]
        if taken and (fault := overfull_hands(len(ticked), self._layout.book)):
            self._form.add_error(_tick(taken[-1]), fault)

    def _typed_count(self, key: str) -> int:
        """A tick with no number means one."""
        typed: int | None = self._form.cleaned_data.get(_count(key))
        is_ticked = self._form.cleaned_data.get(_tick(key), False)
        return int(is_ticked) if typed is None else typed

    def _ticked(self) -> list[str]:
        typed = self._form.cleaned_data
        return [key for key in self._items if typed.get(_tick(key)) and self._typed_count(key)]


def overfull_hands(count: int, book: Book) -> str:
    """Why so many items can't be in hand, or "" if they can."""
    if count <= book.rules.hands:
        return ""
    return _("At most %(most)d can be in hand.") % {"most": book.rules.hands}


def _count(key: str) -> str:
    return f"item-{key}"


def _tick(key: str) -> str:
    return f"in_hand-{key}"
