from collections.abc import Mapping
from typing import Literal

from apps.engine import limits

FormulaErrorCode = Literal[
    "empty",
    "too_long",
    "unexpected",
    "unfinished",
    "unclosed",
    "unknown_name",
    "not_a_pool",
    "arguments",
    "dice_count",
    "dice_sides",
    "dice_kept",
    "only_stats",
    "cycle",
]

_REASONS: Mapping[FormulaErrorCode, str] = {
    "empty": "the formula is empty",
    "too_long": f"a formula has at most {limits.MAX_FORMULA_LENGTH} characters",
    "unexpected": "this doesn't belong here",
    "unfinished": "the formula ends too soon",
    "unclosed": "this bracket is never closed",
    "unknown_name": "this is no name that a formula can read",
    "not_a_pool": "only a pool has something left",
    "arguments": "min and max take two values or more, and floor and ceil take one",
    "dice_count": f"there must be 1 to {limits.MAX_DICE} dice",
    "dice_sides": f"a die has 1 to {limits.MAX_DIE_SIDES} sides",
    "dice_kept": "at least one die is kept, and no more than are thrown",
    "only_stats": "a derived stat reads only numbers and the fighter's other stats",
    "cycle": "this stat is derived from itself",
}


class FormulaError(ValueError):
    """`code` says why, for a form to put into its user's language.

    At fault is the `fragment` at `position`, counted from 0 in the text as it was given.
    A cycle has no one place, and its `fragment` is the key of a stat on it.
    """

    def __init__(self, code: FormulaErrorCode, position: int = 0, fragment: str = "") -> None:
        super().__init__(code, position, fragment)
        self.code = code
        self.position = position
        self.fragment = fragment

    def __str__(self) -> str:
        if self.code == "cycle":
            return f"{_REASONS[self.code]}: {self.fragment!r}"
        if not self.fragment:
            return _REASONS[self.code]
        return f"{_REASONS[self.code]}: {self.fragment!r} at character {self.position + 1}"
