"""Cutting a text into posts at the lines that head them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from apps.markup.verbatim import HIDING_NAMES

_BOX_TAG = re.compile(rf"\[(/?)(?:{HIDING_NAMES}|quote|spoiler)(?: *+[\]=]| +\w++=)", re.IGNORECASE)


class Part(NamedTuple):
    """What stands before the first heading has None for an author."""

    author: str | None
    lines: list[str]


def cut(text: str, author_in: Callable[[str], str | None]) -> list[Part]:
    """Never inside a box: a cut in hidden text would show its second half."""
    parts, depth = [Part(None, [])], 0
    for line in text.split("\n"):
        if not depth and (author := author_in(line)) is not None:
            parts.append(Part(author, []))
        else:
            parts[-1].lines.append(line)
        for closes in _BOX_TAG.findall(line):
            depth = max(depth - 1, 0) if closes else depth + 1
    return parts
