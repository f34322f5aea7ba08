"""Dice as people type them, and rolls that depend on nothing but what they are for (H4)."""

import hashlib
import json
import re
from dataclasses import dataclass
from typing import Literal

from apps.engine import limits

DiceErrorCode = Literal["unreadable", "too_long", "count", "sides", "bonus"]

_MINUS_SIGNS = str.maketrans("−–—‒", "----")
_NOTATION = re.compile(r"([0-9]*) ?[dкд] ?([0-9]+)(?: ?(\+ ?-|\+|-) ?([0-9]+))?")


class DiceError(ValueError):
    """Dice that can't be used. `code` says why, for a form to put into its user's language."""

    def __init__(self, code: DiceErrorCode, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True, slots=True)
class PlainDice:
    count: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        bonus = f"{self.bonus:+}" if self.bonus else ""
        return f"{self.count}d{self.sides}{bonus}"

    def roll(self, *key: str | int) -> tuple[int, ...]:
        """The faces that come up. The same key always gives the same faces."""
        return tuple(fixed_face(self.sides, *key, die) for die in range(self.count))


def parse(text: str) -> PlainDice:
    """Read `2d6+1`, `2D6`, `1к20`, `d6`, `1d6−3` or `2d4+-1`, with or without spaces."""
    text = " ".join(text.split())
    if len(text) > limits.MAX_DICE_LENGTH:
        raise DiceError("too_long", f"dice take at most {limits.MAX_DICE_LENGTH} characters")
    match = _NOTATION.fullmatch(text.lower().translate(_MINUS_SIGNS))
    if match is None:
        raise DiceError("unreadable", "dice are written like 2d6+1")
    count, sides, sign, bonus = match.groups(default="")
    dice = PlainDice(int(count or 1), int(sides), int(bonus or 0) * (-1 if "-" in sign else 1))
    if not 1 <= dice.count <= limits.MAX_DICE:
        raise DiceError("count", f"there must be 1 to {limits.MAX_DICE} dice")
    if not 2 <= dice.sides <= limits.MAX_DIE_SIDES:
        raise DiceError("sides", f"a die has 2 to {limits.MAX_DIE_SIDES} sides")
    if abs(dice.bonus) > limits.MAX_DICE_BONUS:
        raise DiceError("bonus", f"at most {limits.MAX_DICE_BONUS} can be added or taken away")
    return dice


def fixed_face(sides: int, *key: str | int) -> int:
    return int.from_bytes(hashlib.sha256(json.dumps(key).encode()).digest()) % sides + 1
