from dataclasses import dataclass

from django.urls import reverse

from apps.pictures.kinds import SHAPES, Kind


@dataclass(frozen=True)
class Link:
    """How one reader gets at a picture: as themselves, or by a shared fight's token."""

    key: str
    share_token: str = ""

    def url(self, width: int) -> str:
        if self.share_token:
            return reverse("shared_picture", args=[self.share_token, self.key, width])
        return reverse("picture", args=[self.key, width])

    def srcset(self, kind: Kind) -> str:
        return ", ".join(f"{self.url(width)} {width}w" for width in SHAPES[kind].widths)
