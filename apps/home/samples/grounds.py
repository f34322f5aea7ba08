"""The samples' maps."""

from dataclasses import dataclass

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from apps.reports.terrain import Landmark, Point, Terrain


@dataclass(frozen=True)
class SampleGround:
    """In metres, to the scale of its drawing in scripts/pictures."""

    picture: str
    width: float
    depth: float
    landmarks: dict[Point, StrOrPromise]
    cell: float | None = None

    def terrain(self) -> Terrain:
        """Named in the active language."""
        named = tuple(Landmark(name=str(name), at=at) for at, name in self.landmarks.items())
        return Terrain(width=self.width, depth=self.depth, cell=self.cell, landmarks=named)


BRIDGE = SampleGround(
    "bridge-map",
    width=36,
    depth=24,
    landmarks={
        (5, 2): pgettext_lazy("landmark", "Lantern"),
        (7, -7.5): pgettext_lazy("landmark", "Boat"),
        (-9, 6): pgettext_lazy("landmark", "Old oak"),
    },
)
ARENA = SampleGround(
    "arena-map",
    width=36,
    depth=24,
    cell=3,
    landmarks={
        (-15, 0): pgettext_lazy("landmark", "Gate"),
        (6, 4.5): pgettext_lazy("landmark", "Pillar"),
        (-6, -4.5): pgettext_lazy("landmark", "Well"),
    },
)
CRYPT = SampleGround(
    "crypt-map",
    width=24,
    depth=16,
    cell=2,
    landmarks={
        (-9, 0): pgettext_lazy("landmark", "Stairs"),
        (2, 6): pgettext_lazy("landmark", "Altar"),
    },
)
GLADE = SampleGround(
    "glade-map",
    width=24,
    depth=16,
    landmarks={
        (7, 0): pgettext_lazy("landmark", "Fallen pine"),
        (-5, -4): pgettext_lazy("landmark", "Boulder"),
    },
)
MINE = SampleGround(
    "mine-map",
    width=24,
    depth=16,
    cell=2,
    landmarks={
        (9, 3): pgettext_lazy("landmark", "Ore cart"),
        (-3, -5): pgettext_lazy("landmark", "Shaft"),
    },
)
