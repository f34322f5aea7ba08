"""The kinds of cell. Each reads its text as a value, and writes the value back as text."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from django.utils.translation import gettext as _

from apps.common import lengths
from apps.engine import dice
from apps.engine import limits as engine_limits
from apps.sheets import limits
from apps.sheets.problems import CellError, excerpt
from apps.sheets.quantities import METRES, POINTS, Units, number_text, read_quantity
from apps.sheets.vocabulary import Vocabulary
from apps.sheets.words import DAMAGE_TYPES, FLAGS, REACHES, ROLES, Words, language

Value = TypeVar("Value")

_NOTHING = re.compile(r"[\s:\-−–—]*")
_NO_AMOUNT = ("n/a", "none", "no", "нет", "nessuno", "nessuna", "∞")
_TICKS = {"+": True, "✓": True, "✔": True, "✅": True, "☑": True, "✗": False, "☐": False}
_WRITTEN_UNITS = {"ft": "ft", "fts": "ft/s"}
_REACH_METRES = {"self": 0, "touch": 1.5}
_NORMAL_AND_LONG = re.compile(r"(\d+) ?/ ?\d+(\D*)")
_REMARK = re.compile(r"(?<=\S) \([^()]*\)$")
LOOKS_LIKE_DICE = re.compile(r"(?:^|\d) ?[dкд] ?\d", re.IGNORECASE)


class Context(NamedTuple):
    vocabulary: Vocabulary
    heading_unit: str = ""


def is_dash(text: str) -> bool:
    """Whether the cell is empty, or holds the dash that people put for nothing."""
    return bool(_NOTHING.fullmatch(text))


class Cell(ABC, Generic[Value]):
    def is_empty(self, text: str) -> bool:
        return is_dash(text)

    @abstractmethod
    def read(self, text: str, context: Context) -> Value: ...

    @abstractmethod
    def write(self, value: Value, context: Context) -> str: ...

    def write_null(self) -> str:
        """For a key whose null means something other than leaving it out."""
        return ""


@dataclass(frozen=True)
class Text(Cell[str]):
    longest: int = limits.MAX_CELL_LENGTH

    def is_empty(self, text: str) -> bool:
        return not text

    def read(self, text: str, context: Context) -> str:
        if len(text) > self.longest:
            message = _("The text is too long: the most characters it can have is %(limit)s.")
            raise CellError(message % {"limit": self.longest})
        return text

    def write(self, value: str, context: Context) -> str:
        return value


@dataclass(frozen=True)
class Name(Text):
    longest: int = limits.MAX_NAME_LENGTH

    def read(self, text: str, context: Context) -> str:
        return super().read(" ".join(text.split()), context)


@dataclass(frozen=True)
class Number(Cell[float]):
    units: Units = field(default_factory=lambda: POINTS)

    def is_empty(self, text: str) -> bool:
        return is_dash(text) or text.lower() in _NO_AMOUNT

    def read(self, text: str, context: Context) -> float:
        return read_quantity(text, self.units, context.heading_unit or self._campaigns_unit)

    def write(self, value: float, context: Context) -> str:
        """Feet are named, so that the table means the same in a campaign that has metres."""
        unit = self._campaigns_unit
        text = number_text(round(value / self.units[unit], 6) if unit else value)
        text = text.replace(".", "." if language() == "en" else ",")
        return f"{text} {_WRITTEN_UNITS[unit]}" if unit else text

    @property
    def _campaigns_unit(self) -> str:
        """Empty if it is the one that is stored."""
        in_feet = (unit for unit in _WRITTEN_UNITS if unit in self.units)
        return next(in_feet, "") if lengths.in_feet() else ""


@dataclass(frozen=True)
class Distance(Number):
    """Also "Touch", "Self" and "30/120", which is a weapon's normal and long range."""

    units: Units = field(default_factory=lambda: METRES)

    def is_empty(self, text: str) -> bool:
        return super().is_empty(text) or REACHES.key(text) == "unlimited"

    def read(self, text: str, context: Context) -> float:
        if reach := REACHES.key(text):
            return _REACH_METRES[reach]
        if both := _NORMAL_AND_LONG.fullmatch(text):
            text = both[1] + both[2]
        return super().read(text, context)


class Dice(Cell[str]):
    def read(self, text: str, context: Context) -> str:
        text = _REMARK.sub("", text)
        roll, _space, last_word = text.rpartition(" ")
        if roll and DAMAGE_TYPES.key(last_word):
            text = roll
        try:
            return str(dice.parse(text))
        except dice.DiceError as error:
            message = _(
                "“%(text)s” can't be rolled. Write dice like 2d6+1: up to %(count)s dice, "
                "with 2 to %(sides)s sides and a bonus of up to %(bonus)s."
            )
            details = {
                "text": excerpt(text),
                "count": engine_limits.MAX_DICE,
                "sides": engine_limits.MAX_DIE_SIDES,
                "bonus": engine_limits.MAX_DICE_BONUS,
            }
            raise CellError(message % details) from error

    def write(self, value: str, context: Context) -> str:
        return value


@dataclass(frozen=True)
class Choice(Cell[str]):
    words: Words

    def read(self, text: str, context: Context) -> str:
        if key := self.words.key(text):
            return key
        choices = ", ".join(map(self.words.word, self.words.spellings))
        message = _("“%(text)s” is not one of: %(choices)s.")
        raise CellError(message % {"text": excerpt(text), "choices": choices})

    def write(self, value: str, context: Context) -> str:
        return self.words.word(value)


class Flag(Cell[bool]):
    def read(self, text: str, context: Context) -> bool:
        if (tick := text.rstrip("\ufe0f")) in _TICKS:
            return _TICKS[tick]
        return Choice(FLAGS).read(text, context) == "true"

    def write(self, value: bool, context: Context) -> str:
        return FLAGS.word("true" if value else "false")


class NpcFlag(Flag):
    def read(self, text: str, context: Context) -> bool:
        return super().read(ROLES.key(text) or text, context)
