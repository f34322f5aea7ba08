"""What a picture is for decides its shape, and the sizes in which it is kept."""

from dataclasses import dataclass

from django.db import models

MOST_ZOOM = 500
Box = tuple[float, float, float, float]


class Kind(models.TextChoices):
    PORTRAIT = "portrait"
    BANNER = "banner"
    MAP = "map"


@dataclass(frozen=True)
class Shape:
    # Width over height. With none, a picture keeps its own.
    aspect: float | None
    widths: tuple[int, ...]
    # Of the source, which is kept so that the picture can be cropped again.
    longest_side: int


SHAPES: dict[str, Shape] = {
    Kind.PORTRAIT: Shape(1, (48, 96, 192, 384), 1400),
    Kind.BANNER: Shape(3, (360, 720, 1440), 2400),
    Kind.MAP: Shape(None, (360, 720, 1440, 2400), 2400),
}


@dataclass(frozen=True)
class Crop:
    """In percent: how far the frame has slid to the right and down, and how much it enlarges."""

    across: int = 50
    # Heads are above the middle.
    down: int = 25
    zoom: int = 100

    def box(self, width: int, height: int, aspect: float | None) -> Box:
        """static/js/cropping.js previews the same frame."""
        aspect = aspect or width / height
        frame_width = min(width, height * aspect) * 100 / self.zoom
        frame_height = min(height, frame_width / aspect)
        left = (width - frame_width) * self.across / 100
        top = (height - frame_height) * self.down / 100
        return left, top, min(width, left + frame_width), min(height, top + frame_height)


USUAL_CROP = Crop()
