"""A face is a portrait or, failing that, a monogram."""

import re
import zlib
from dataclasses import dataclass

from apps.pictures.links import Link

TINTS = 6
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_COPY_NUMBER = re.compile(r"(?<=\s)\d{1,3}$")


@dataclass(frozen=True)
class Face:
    name: str
    portrait: Link | None = None
    # As in the theme's `side-red` classes. Outside a fight there is none.
    side: str = ""

    @property
    def number(self) -> str:
        """What tells "Skeleton 2" from its copies."""
        found = _COPY_NUMBER.search(self.name)
        return found[0] if found else ""

    @property
    def monogram(self) -> str:
        """The first word's initial and the last capitalised word's, or else a copy's number."""
        words: list[str] = _WORD.findall(self.name)
        first, *rest = words or [self.name.strip() or "?"]
        surnames = [word for word in rest if word[0].isupper()]
        return first[0].upper() + (self.number or (surnames[-1][0] if surnames else ""))

    @property
    def colour(self) -> str:
        """A class of static/css/faces.css. A name with no side always gets the same tint."""
        if self.side:
            return f"side-{self.side}"
        return f"tint-{zlib.crc32(self.name.encode()) % TINTS}"
