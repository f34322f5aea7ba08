"""Text on a PNG, in the pages' own Literata, so that the server needs no fonts."""

from functools import cache
from itertools import groupby

from django.contrib.staticfiles import finders
from PIL import ImageDraw, ImageFont

from apps.reports.terrain import Point

WEIGHT = 600


def length(text: str, size: int) -> float:
    return sum(font.getlength(run) for run, font in _runs(text, size))


def shortened(text: str, size: int, room: float) -> str:
    while len(text) > 1 and length(text, size) > room:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text


def write(
    pen: ImageDraw.ImageDraw, text: str, start: Point, size: int, colour: str, halo: str = ""
) -> None:
    """`start` is the left end of the baseline."""
    strokes = [(halo, round(size / 7))] if halo else []
    for fill, stroke in [*strokes, (colour, 0)]:
        x, y = start
        for run, font in _runs(text, size):
            pen.text((x, y), run, fill, font, anchor="ls", stroke_width=stroke)
            x += font.getlength(run)


def _runs(text: str, size: int) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    one_line = " ".join(text.split())
    return [("".join(run), _font(subset, size)) for subset, run in groupby(one_line, _subset)]


def _subset(letter: str) -> str:
    """The font comes in a file for each script, as in its literata.css."""
    if "\u0400" <= letter <= "\u052f" or letter == "№":
        return "cyrillic"
    is_extended = "\u0100" <= letter <= "\u02ba" or "\u1e00" <= letter <= "\u1eff"
    return "latin-ext" if is_extended and letter not in "\u0131\u0152\u0153" else "latin"


@cache
def _font(subset: str, size: int) -> ImageFont.FreeTypeFont:
    path = finders.find(f"vendor/literata/literata-{subset}-wght-normal.woff2")
    assert isinstance(path, str)
    font = ImageFont.truetype(path, size)
    font.set_variation_by_axes([WEIGHT])
    return font
