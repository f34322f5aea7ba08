"""Cutting a text into posts at the lines that head them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from apps.markup.verbatim import HIDING_NAMES

_BOX_TAG = re.compile(rf"\[(/?)(?:{HIDING_NAMES}|quote|spoiler)(?: *+[\]=]| +\w++=)", re.IGNORECASE)


class Cutting(NamedTuple):
    """What stands before the first heading has None for an author."""

    author: str | None
    lines: list[str]


def cut(text: str, author_in: Callable[[str], str | None]) -> list[Cutting]:
    """Never inside a box: a cut in hidden text would show its second half."""
    cuttings, depth = [Cutting(None, [])], 0
    for line in text.split("\n"):
        if not depth and (author := author_in(line)) is not None:
            cuttings.append(Cutting(author, []))
        else:
            cuttings[-1].lines.append(line)
        for closes in _BOX_TAG.findall(line):
            depth = max(depth - 1, 0) if closes else depth + 1
    return cuttings
