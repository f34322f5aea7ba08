"""Numbers with units, as they stand in cells."""

import re
from collections.abc import Mapping
from decimal import Decimal

from django.utils.translation import gettext as _

from apps.common.numbers import parse_number
from apps.sheets.problems import CellError, excerpt
from apps.sheets.words import plain

Units = Mapping[str, float]


def _units(factors: dict[str, float]) -> Units:
    return {plain(unit): factor for names, factor in factors.items() for unit in names.split()}


SECONDS = _units(
    {
        "s sec secs second seconds с c сек секунда секунды секунд секундах secondo secondi": 1,
        "ms мс msec milliseconds millisecondi": 0.001,
        "min mins minute minutes мин минута минуты минут minuto minuti": 60,
        "h hour hours ч час часа часов ora ore": 3600,
    }
)
METRES = _units(
    {
        "m mt metre metres meter meters м метр метра метров метры метрах metro metri": 1,
        "cm см": 0.01,
        "km км chilometro chilometri": 1000,
        "ft foot feet фт фут фута футов футы футах piede piedi": 0.3048,
        "yd yard yards ярд ярда ярдов iarde": 0.9144,
        "mi mile miles миля мили миль miglio miglia": 1609.344,
    }
)
SPEED = _units({"m/s m/sec mps м/с м/c м/сек": 1, "km/h км/ч": 1 / 3.6, "ft/s фт/с": 0.3048})
ROUNDS = _units({"round rounds turn turns ход хода ходов ходы раунд раунда раундов turno turni": 1})
TIMES = _units({"x х time times use uses раз раза шт volta volte uso usi": 1})
POINTS = _units(
    {"p pt pts point points hp cp dmg хп оз ок ед очко очка очков очки pf pv pc punto punti": 1}
)
ALL_UNITS = {*SECONDS, *METRES, *SPEED, *ROUNDS, *TIMES, *POINTS}

_FULL_WIDTH = str.maketrans("０１２３４５６７８９．，＋－", "0123456789.,+-")
_QUANTITY = re.compile(r"(?P<number>.*\d[.,]?)(?P<unit>\D*)")
_UNIT = re.compile(r"[\w\s./%×]*")
_EXPONENT = re.compile(r"[+-]?\d+(?:[.,]\d+)?[eE][+-]?\d{1,2}")
_GROUPED = re.compile(r"\D?\d{1,3}([,.'’])\d{3}(?:(?:\1\d{3})+|(?:\1\d{3})*(?!\1)[.,]\d+)")
_THOUSAND_OR_FRACTION = re.compile(r"\D?[1-9]\d{0,2}[.,]\d{3}")
_TWO_NUMBERS = re.compile(r"\d\s+(?!\d{3}(?!\d))\d")


def read_quantity(text: str, units: Units, heading_unit: str = "") -> float:
    """The number in the base unit. The cell's own unit comes before its heading's."""
    try:
        found = _QUANTITY.fullmatch(text.translate(_FULL_WIDTH)) if len(text) <= 50 else None
        if not found or not _UNIT.fullmatch(found["unit"]):
            raise ValueError
        if "%" in found["unit"] and units is not POINTS:
            raise ValueError
        unit = plain(found["unit"]) or heading_unit
        factor = units[unit] if unit else 1
        # Nobody means a thousand seconds by "1.250".
        number = _number(found["number"], may_be_thousands=units is not SECONDS or factor < 1)
    except (ValueError, KeyError) as error:
        message = _("“%(text)s” is not a number, or its unit doesn't fit this column.")
        raise CellError(message % {"text": excerpt(text)}) from error
    number = number if factor == 1 else round(number * factor, 6)
    return int(number) if number == int(number) else number


def _number(text: str, may_be_thousands: bool) -> float:
    if _EXPONENT.fullmatch(text):
        return float(text.replace(",", "."))
    if _TWO_NUMBERS.search(text):
        raise ValueError
    if grouped := _GROUPED.fullmatch(text):
        return parse_number(text.replace(grouped[1], ""))
    if may_be_thousands and _THOUSAND_OR_FRACTION.fullmatch(text):
        message = _("“%(text)s” can be read in two ways. Write %(whole)s or %(fraction)s.")
        whole = re.sub("[.,]", "", text)
        raise CellError(message % {"text": text, "whole": whole, "fraction": text + "0"})
    return parse_number(text)


def number_text(number: float) -> str:
    """The number in a form that reads back exactly, and in only one way."""
    text = format(Decimal(repr(number)).normalize(), "f")
    return text + "0" if _THOUSAND_OR_FRACTION.fullmatch(text) else text
