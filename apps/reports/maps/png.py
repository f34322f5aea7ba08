"""A map as a picture file, for a forum. Its colours are the light theme's."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from apps.pictures import files
from apps.pictures.links import Link
from apps.reports.maps import lettering
from apps.reports.maps.frame import WIDTH
from apps.reports.maps.layout import Backdrop, MapLayout, MapToken
from apps.reports.maps.paths import Leg, Route
from apps.reports.maps.rulers import Label
from apps.reports.maps.tokens import RADIUS
from apps.reports.terrain import Point

PIXELS = 750
# Pillow draws jagged edges, so it draws this many times larger, and the result is shrunk.
OVERSIZE = 2
SCALE = PIXELS * OVERSIZE / WIDTH

CARD, INK, MUTED = "#fffefb", "#29251f", "#675f52"
RULE = "#29251f38"
SIDES = {
    "red": "#b0352b",
    "blue": "#275ca8",
    "green": "#2f6f32",
    "gold": "#855c00",
    "violet": "#7345a6",
}
NO_SIDE = "#5c5a56"

# In the units of the layout.
PADDING = 6
KEY_ROW = 11
KEY_TEXT = 6.4
KEY_INDENT, KEY_GAP = 15, 3


@dataclass(frozen=True)
class Poster:
    """All that the file shows, already in words."""

    layout: MapLayout
    title: str
    caption: str


@lru_cache(maxsize=24)
def draw_png(poster: Poster) -> bytes:
    """It is remembered, since each reader of a forum's page asks for the same few."""
    field, key = _draw_field(poster.layout), _draw_key(poster)
    whole = Image.new("RGB", (field.width, field.height + key.height))
    whole.paste(field)
    whole.paste(key, (0, field.height))
    file = io.BytesIO()
    whole.reduce(OVERSIZE).save(file, "PNG")
    return file.getvalue()


class _Canvas:
    """Takes the layout's units."""

    def __init__(self, height: float) -> None:
        self.image = Image.new("RGB", _pixels((WIDTH, height)), CARD)
        self.pen = ImageDraw.Draw(self.image, "RGBA")

    def line(self, leg: Leg, colour: str, width: float) -> None:
        self.pen.line([_pixels(end) for end in leg], colour, round(width * SCALE))

    def disc(self, centre: Point, radius: float, fill: str, rim: str | None = None) -> None:
        self.pen.circle(_pixels(centre), radius * SCALE, fill, rim, round(SCALE))

    def polygon(self, corners: tuple[Point, ...], fill: str, rim: str | None = None) -> None:
        self.pen.polygon([_pixels(corner) for corner in corners], fill, rim, round(SCALE / 2))

    def text(
        self, label: Label, size: float, colour: str, *, halo: str = "", room: float = WIDTH
    ) -> None:
        pixels, (x, y) = round(size * SCALE), _pixels(label.place)
        text = lettering.shortened(label.text, pixels, room * SCALE)
        indent = lettering.length(text, pixels) / 2 if label.anchor == "middle" else 0
        lettering.write(self.pen, text, (x - indent, y), pixels, colour, halo)


def _draw_field(layout: MapLayout) -> Image.Image:
    canvas = _Canvas(layout.frame.height)
    if layout.backdrop:
        _draw_backdrop(canvas.image, layout.backdrop)
    for line in layout.rulers.lines:
        canvas.line(line, RULE, 0.4)
    for label in layout.rulers.labels:
        canvas.text(label, 7, MUTED, halo=CARD)
    for route in layout.routes:
        _draw_route(canvas, route)
    for pin in layout.pins:
        x, y = pin.place
        canvas.polygon(((x, y - 4), (x + 4, y), (x, y + 4), (x - 4, y)), INK, CARD)
        canvas.text(pin.label, 8, INK, halo=CARD)
    for token in layout.tokens:
        canvas.line((token.place, token.true_place), MUTED, 1)
    for token in layout.tokens:
        _draw_token(canvas, token)
    return canvas.image


def _draw_backdrop(field: Image.Image, backdrop: Backdrop) -> None:
    """Only the part in the frame is enlarged, however far the rest reaches."""
    if (picture := _stored(backdrop.link, backdrop.stored_width(PIXELS))) is None:
        return
    across = picture.width / (backdrop.width * SCALE)
    down = picture.height / (backdrop.height * SCALE)
    left, top = _pixels(backdrop.corner)
    placing = (across, 0, -left * across, 0, down, -top * down)
    seen = picture.transform(field.size, Image.Transform.AFFINE, placing, Image.Resampling.BILINEAR)
    field.paste(seen, mask=seen)


def _draw_route(canvas: _Canvas, route: Route) -> None:
    colour = SIDES.get(route.side, NO_SIDE)
    for leg in route.walked:
        canvas.line(leg, CARD, 2.6)
    for leg in route.walked:
        canvas.line(leg, colour, 1.4)
    for start, end in route.jumped:
        dots = math.ceil(math.dist(start, end) / 5)
        for dot in range(dots):
            at = complex(*start) + (complex(*end) - complex(*start)) * dot / dots
            canvas.disc((at.real, at.imag), 1, colour)
    canvas.disc(route.start, 3, CARD, colour)
    if route.arrowhead:
        canvas.polygon(route.arrowhead, colour)


def _draw_token(canvas: _Canvas, token: MapToken) -> None:
    (x, y), colour = token.place, SIDES.get(token.side, NO_SIDE)
    portrait = _stored(token.portrait, 96) if token.portrait else None
    fill, rim = (CARD, colour) if token.is_down else (colour, CARD)
    canvas.disc(token.place, RADIUS + 0.5, fill, rim)
    if portrait:
        _draw_portrait(canvas.image, portrait, token)
    if token.is_down:
        canvas.line(((x - 8, y + 8), (x + 8, y - 8)), colour, 1.5)
    if portrait:
        canvas.text(Label(token.initials, (x + 8, y + 12)), 7.5, colour, halo=CARD)
    else:
        size = 8 if len(token.initials) > 2 else 10
        ink, halo = (INK, CARD) if token.is_down else (CARD, "")
        canvas.text(Label(token.initials, (x, y + size * 0.36)), size, ink, halo=halo)


def _draw_portrait(field: Image.Image, portrait: Image.Image, token: MapToken) -> None:
    (x, y), reach = token.place, RADIUS - 1.5
    size = _pixels((2 * reach, 2 * reach))
    disc = Image.new("L", size)
    ImageDraw.Draw(disc).ellipse((0, 0, *size), fill=255)
    shown = ImageOps.grayscale(portrait) if token.is_down else portrait.convert("RGB")
    field.paste(shown.resize(size), _pixels((x - reach, y - reach)), disc)


def _draw_key(poster: Poster) -> Image.Image:
    """The title, the fighters in two columns, and the scale."""
    tokens = poster.layout.tokens
    rows = math.ceil(len(tokens) / 2)
    canvas = _Canvas((rows + 2) * KEY_ROW + PADDING)
    canvas.line(((0, 0), (WIDTH, 0)), RULE, 1)
    across = WIDTH - 2 * PADDING
    canvas.text(Label(poster.title, (PADDING, KEY_ROW), "start"), 7.5, INK, room=across)
    # The columns share the width as their longest names do.
    left, right = (_key_width(column) for column in (tokens[:rows], tokens[rows:]))
    edges = PADDING, PADDING + across * left / (left + right), WIDTH - PADDING
    for number, token in enumerate(tokens):
        column, row = divmod(number, rows)
        x, y = edges[column], (row + 2) * KEY_ROW
        colour = SIDES.get(token.side, NO_SIDE)
        canvas.text(Label(token.initials, (x, y), "start"), KEY_TEXT, colour)
        name = Label(token.name, (x + KEY_INDENT, y), "start")
        canvas.text(name, KEY_TEXT, INK, room=edges[column + 1] - x - KEY_INDENT - KEY_GAP)
    caption = Label(poster.caption, (PADDING, (rows + 2) * KEY_ROW), "start")
    canvas.text(caption, 5.6, MUTED, room=across)
    return canvas.image


def _key_width(column: Sequence[MapToken]) -> float:
    lengths = (lettering.length(token.name, round(KEY_TEXT * SCALE)) for token in column)
    return min(KEY_INDENT + max(lengths, default=0) / SCALE + KEY_GAP, WIDTH)


def _stored(link: Link, width: int) -> Image.Image | None:
    """A lost file leaves a gap, as it does on the page."""
    try:
        content = files.read(link.key, width)
    except FileNotFoundError:
        return None
    with Image.open(io.BytesIO(content)) as picture:
        return picture.convert("RGBA")


def _pixels(place: Point) -> tuple[int, int]:
    return round(place[0] * SCALE), round(place[1] * SCALE)
