"""Cells that name pools and items, and those that give an amount for each of several names."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from apps.engine.limits import MAX_ITEMS
from apps.sheets.cells import Cell, Context, Name, Number
from apps.sheets.lists import QUOTED, ListedName, StatName
from apps.sheets.problems import CellError, excerpt
from apps.sheets.quantities import TIMES

_MAX_ENTRY_LENGTH = 400
_SIGNS = ("+", "-", "−")
# A decimal comma is one with its digits, and so parts nothing.
_TOKEN = re.compile(rf"{QUOTED}|\d,(?=\d)|.", re.DOTALL)
_BETWEEN = re.compile(r" ?[:×*] ?| [xх] ?(?=\d)|(?<=\d)[xх] | |(?<=\S)(?=[-−+(])")
_BRACKETED_NUMBER = re.compile(r"\((\d+)\)")


class ItemName(ListedName):
    def known(self, name: str, context: Context) -> str:
        if found := context.vocabulary.item(name):
            return found
        raise CellError(_("The campaign has no item called “%(name)s”.") % {"name": name})


class PoolName(StatName):
    def known(self, name: str, context: Context) -> str:
        if (stat := context.vocabulary.stat(name)) and stat in context.vocabulary.pools:
            return stat
        message = _("The campaign has no pool called “%(name)s”. Add it in the options.")
        raise CellError(message % {"name": name})


@dataclass(frozen=True)
class ByName(Cell[Mapping[str, Any]]):
    """Such as "Mana: 5; Stamina 2", "5 mana" or "Sword, Arrow ×20"."""

    name: ListedName
    amount: Cell[Any]
    # The amount of a name that stands alone, if it may.
    usual: float | None = None
    sign: str = ": "

    def read(self, text: str, context: Context) -> dict[str, Any]:
        entries = list(_entries(text))
        if len(entries) > MAX_ITEMS:
            message = _("The list is too long: the most items it can have is %(limit)s.")
            raise CellError(message % {"limit": MAX_ITEMS})
        amounts = {}
        for entry in entries:
            name, amount = self.read_entry(Name(_MAX_ENTRY_LENGTH).read(entry, context), context)
            if name in amounts:
                raise CellError(_("“%(text)s” repeats a name.") % {"text": excerpt(entry)})
            amounts[name] = amount
        return amounts

    def read_entry(self, entry: str, context: Context) -> tuple[str, Any]:
        if name := self._known(entry, context):
            if self.usual is None:
                raise CellError(_("“%(text)s” needs an amount.") % {"text": excerpt(entry)})
            return name, self.usual
        for typed_name, amount in _partings(entry):
            if self.usual is not None and amount.startswith(_SIGNS):
                continue  # "Sword +2" is another sword, and not two of them.
            if name := self._known(typed_name, context):
                return name, self.amount.read(_BRACKETED_NUMBER.sub(r"\1", amount), context)
        # No part of it is a known name, and reading the likeliest part says so.
        likeliest = re.split(r" ?[:×*]| \d", entry.lstrip("0123456789 "))[0]
        self.name.read(excerpt(likeliest or entry), context)
        raise CellError(_("“%(text)s” needs an amount.") % {"text": excerpt(entry)})

    def write(self, value: Mapping[str, Any], context: Context) -> str:
        entries = []
        for name, amount in value.items():
            suffix = "" if amount == self.usual else self.sign + self.amount.write(amount, context)
            entries.append(self.name.write(name, context) + suffix)
        return "; ".join(sorted(entries))

    def _known(self, text: str, context: Context) -> str | None:
        with suppress(CellError):
            return self.name.read(text, context)
        return None


class Costs(ByName):
    """Where there is only one pool, a number is enough."""

    def read_entry(self, entry: str, context: Context) -> tuple[str, Any]:
        if len(pools := list(context.vocabulary.pools)) == 1:
            with suppress(CellError):
                return pools[0], self.amount.read(entry, context)
        return super().read_entry(entry, context)


ITEM_COUNTS = ByName(ItemName(), Number(TIMES), usual=1, sign=" ×")


def _entries(text: str) -> Iterator[str]:
    """Between commas, semicolons and line ends, but for those in a formula's brackets."""
    tokens: list[str] = []
    depth = 0
    for token in [*_TOKEN.findall(text), "\n"]:
        depth += (token == "(") - (token == ")")
        if token != "\n" and (depth > 0 or token not in ",;"):
            tokens.append(token)
            continue
        if entry := "".join(tokens).strip():
            yield entry
        tokens, depth = [], 0


def _partings(entry: str) -> Iterator[tuple[str, str]]:
    """Each way to see it as a name and an amount, the longest name first."""
    halves = [(entry[: gap.start()], entry[gap.end() :]) for gap in _BETWEEN.finditer(entry)]
    yield from reversed(halves)
    yield from ((name, amount) for amount, name in halves if amount[:1] in "0123456789+-−")
