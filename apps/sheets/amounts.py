"""The cell of an amount that may be a formula."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from apps.engine.formulas import FormulaError
from apps.ruleset.amounts import Amount, explain
from apps.sheets.cells import LOOKS_LIKE_DICE, Context, Dice, Number
from apps.sheets.problems import CellError
from apps.sheets.vocabulary import Vocabulary

_NAME_AFTER_A_SIGN = re.compile(r"[-−+*×/] ?[^\W\d]{2}")


@dataclass(frozen=True)
class Formula(Number):
    """A number with its unit, or a formula with the campaign's names."""

    def read(self, text: str, context: Context) -> Any:
        try:
            return super().read(text, context)
        except CellError as not_a_number:
            try:
                amount = context.vocabulary.wording.read(text)
            except FormulaError as error:
                if not _is_meant_as_formula(text):
                    raise not_a_number from None
                raise CellError(explain(error, text)) from None
            if not isinstance(amount, str):
                raise
            return amount

    def write(self, value: Amount, context: Context) -> str:
        if not isinstance(value, str):
            return super().write(value, context)
        text = context.vocabulary.wording.write(value)
        # A spreadsheet would run a cell that starts with a sign.
        return f"({text})" if text.startswith(("+", "@")) else re.sub("^-", "−", text)


def is_bare_dice(text: str, vocabulary: Vocabulary) -> bool:
    """Such as "2d6+1" or "1d8 fire", which have a column of their own, or a failed try at them."""
    if not LOOKS_LIKE_DICE.search(text):
        return False
    with suppress(CellError):
        return bool(Dice().read(text, Context(vocabulary)))
    with suppress(FormulaError):
        vocabulary.wording.read(text)
        return False
    return not _NAME_AFTER_A_SIGN.search(text)


def _is_meant_as_formula(text: str) -> bool:
    return any(sign in text[1:] for sign in "+*×/(")
