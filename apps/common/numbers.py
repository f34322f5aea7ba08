"""Numbers as people type and read them."""

import re

from django.utils.formats import get_format

_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_NUMBER = re.compile(r"[+-]?([0-9]{1,15}([.,][0-9]{0,20})?|[.,][0-9]{1,20})")


def parse_number(text: str) -> int | float:
    """Read `0,35`, `0.35`, `−2` or ` 1 200 `. Whole values come back as integers."""
    compact = "".join(text.translate(_DASHES).split())
    if not _NUMBER.fullmatch(compact):
        raise ValueError(f"not a number: {text!r}")
    number = float(compact.replace(",", "."))
    return int(number) if number.is_integer() else number


def format_number(number: float, places: int = 3) -> str:
    """Write a number for the active language, with a real minus and no trailing zeros."""
    digits = f"{abs(number):.{places}f}"
    if "." in digits:
        digits = digits.rstrip("0").rstrip(".")
    sign = "−" if number < 0 and digits != "0" else ""
    return sign + digits.replace(".", get_format("DECIMAL_SEPARATOR"))


def format_signed(number: float) -> str:
    return f"+{format_number(number)}" if number > 0 else format_number(number)
