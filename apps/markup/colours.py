"""Any colour that a forum takes, and the nearest hue that our themes can show readably."""

import colorsys
import re
from functools import lru_cache

from apps.markup.colour_names import NAMED_COLOURS

HUES = {
    "red": 0,
    "orange": 30,
    "yellow": 55,
    "green": 120,
    "teal": 180,
    "blue": 225,
    "purple": 285,
    "pink": 330,
}
PALETTE = (*HUES, "brown", "grey", "ink")

_HEX = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")
_RGB = re.compile(r"rgba?\( *(\d{1,3}) *, *(\d{1,3}) *, *(\d{1,3}) *(?:, *[\d.]+ *)?\)")


def colour(value: str) -> str | None:
    """A colour's name or its hex form, or None if `value` is no colour."""
    value = value.lower()
    if value in NAMED_COLOURS:
        return value
    if found := _HEX.fullmatch(value):
        return "#" + found[1]
    if found := _RGB.fullmatch(value):
        return "#" + bytes(min(int(part), 255) for part in found.groups()).hex()
    return None


@lru_cache(maxsize=512)
def nearest_hue(value: str) -> str:
    digits = NAMED_COLOURS.get(value) or value.removeprefix("#")
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    red, green, blue = (part / 255 for part in bytes.fromhex(digits))
    turn, saturation, brightness = colorsys.rgb_to_hsv(red, green, blue)
    if saturation < 0.15 or brightness < 0.15:
        # Black and white were chosen to be the ordinary text of some board's theme.
        return "grey" if 0.3 < brightness < 0.87 else "ink"
    hue = min(HUES, key=lambda name: abs((turn * 360 - HUES[name] + 180) % 360 - 180))
    return "brown" if hue == "orange" and brightness < 0.7 else hue
