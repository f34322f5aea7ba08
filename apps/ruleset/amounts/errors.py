"""What is wrong with a formula, and where, in the active language."""

import re
from collections.abc import Mapping

from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from apps.engine import limits
from apps.engine.formulas import FormulaError, FormulaErrorCode

POINTER = "▸"
_AROUND = 20

_REASONS: Mapping[FormulaErrorCode, StrOrPromise] = {
    "empty": _("Enter a number or a formula."),
    "too_long": _("The formula is too long. Move a part of it into a derived stat."),
    "unexpected": _("“%(fragment)s” doesn’t belong here. Is a sign such as + missing?"),
    "unfinished": _("The formula ends too soon."),
    "unclosed": _("This bracket is never closed."),
    "unknown_name": _("The campaign has no stat called “%(fragment)s”."),
    "not_a_pool": _("“%(fragment)s” can’t be read: only a pool has something left."),
    "arguments": _("min and max take two values or more, and floor and ceil take one."),
    "dice_count": _("A formula can throw from 1 to %(dice)d dice."),
    "dice_sides": _("A die has from 1 to %(sides)d sides."),
    "dice_kept": _("Keep at least one die, and no more than are thrown."),
    "only_stats": _("A derived stat is made of numbers and other stats, without “%(fragment)s”."),
    "cycle": _("“%(fragment)s” would be derived from itself."),
}
_WITH_NO_PLACE = ("empty", "too_long", "cycle")

# Ways of writing that games' own rules have, each as a pattern for the place of the error.
_HABITS: Mapping[str, StrOrPromise] = {
    r"(?<=\d)[dкд](?=\s*\(|[^\W\d])|(?<=\))[dкд]\d": _(
        "Dice take plain numbers, as in 2d6. For a die with as many sides as a stat, "
        "ceil(1d100 * Strength / 100) comes close."
    ),
    r"[xх](?=[\s\d(])": _("To multiply, write * or ×."),
    r"(?<=\d)%": _("Write a percentage as a fraction: Strength * 50 / 100."),
}


def explain(error: FormulaError, text: str = "") -> str:
    """Such as "This bracket is never closed. Here: 2 * ▸(1 + 3"."""
    reason = _advice(error, text) or _REASONS[error.code] % {
        "fragment": Truncator(error.fragment).chars(2 * _AROUND),
        "dice": limits.MAX_DICE,
        "sides": limits.MAX_DIE_SIDES,
    }
    if error.code in _WITH_NO_PLACE or error.fragment == text:
        return reason
    return _("%(reason)s Here: %(place)s") % {"reason": reason, "place": _place(error, text)}


def _advice(error: FormulaError, text: str) -> str:
    if error.code in ("unknown_name", "unexpected"):
        for pattern, advice in _HABITS.items():
            if re.compile(pattern, re.IGNORECASE).match(text, error.position):
                return str(advice)
    return ""


def _place(error: FormulaError, text: str) -> str:
    before, after = text[: error.position], text[error.position :]
    if len(before) > _AROUND:
        before = "…" + before[-_AROUND:]
    return before + POINTER + Truncator(after).chars(_AROUND)
