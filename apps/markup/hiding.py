"""Taking [hide] parts out of a post. Whenever in doubt, more is hidden."""

import re
from bisect import bisect_right
from collections import Counter
from itertools import accumulate

from apps.markup.verbatim import FIRST_PASS_TAG, disarmed, landmarks


def has_hidden(source: str) -> bool:
    return bool(take_hidden(source)[1])


def take_hidden(source: str) -> tuple[str, str]:
    """The source without its [hide], [private] and [note] parts, and those parts as paragraphs.

    Each lasts until its own closing tag, whatever else closes, or to the end of the post.
    It is plain text only inside a [code] or [noparse] that is closed.
    """
    shown: list[str] = []
    hidden: list[list[str]] = []
    open_tags: Counter[str] = Counter()
    position = 0
    for landmark in landmarks(source):
        opens = landmark.name == "hide"
        if not opens and not (landmark.name == "/hide" and open_tags[landmark.content]):
            continue
        (hidden[-1] if open_tags.total() else shown).append(source[position : landmark.start])
        if not open_tags.total():
            hidden.append([])
        open_tags[landmark.content] += 1 if opens else -1
        position = landmark.end
    if not hidden:
        return source, ""
    (hidden[-1] if open_tags.total() else shown).append(source[position:])
    parts = (_joined(pieces).strip() for pieces in hidden)
    return _joined(shown), "\n\n".join(filter(None, parts))


def _joined(pieces: list[str]) -> str:
    """The pieces together, without letting "[hi" and "de]" become a tag."""
    seams = list(accumulate(map(len, pieces)))

    def kept_apart(tag: re.Match[str]) -> str:
        spans_a_seam = seams[bisect_right(seams, tag.start())] < tag.end()
        return disarmed(tag) if spans_a_seam else tag[0]

    return FIRST_PASS_TAG.sub(kept_apart, "".join(pieces))
