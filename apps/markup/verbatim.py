"""The first pass over a post: where [code], [noparse] and [hide] are.

Hiding and parsing both start from it, so they can't disagree about what is hidden.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

FLAGS = re.IGNORECASE | re.ASCII

FIRST_PASS_TAG = re.compile(
    r"\[(?:/(?P<closes>hide|code|noparse) *"
    r"|(?P<hide>hide)(?: *=[^\[\]\n]*| +\w+=[^\[\]\n]*| *)"
    r"|(?P<code>code)(?:=[\w+#\"-]{0,20})?"
    r"|(?P<noparse>noparse))\]",
    FLAGS,
)
CLOSERS = {name: re.compile(rf"\[/{name} *\]", FLAGS) for name in ("code", "noparse")}

WORD_JOINER = "\u2060"


class Landmark(NamedTuple):
    """A whole "code" or "noparse" with its content, or a lone "hide", "/hide" or "open code"."""

    name: str
    start: int
    end: int
    content: str = ""


def landmarks(source: str) -> Iterator[Landmark]:
    position = 0
    never_closed: set[str] = set()  # Looking again for each opening tag would be quadratic.
    while tag := FIRST_PASS_TAG.search(source, position):
        position = tag.end()
        name = tag.lastgroup or ""
        if name == "closes":
            if tag["closes"].lower() == "hide":
                yield Landmark("/hide", *tag.span())
        elif name == "hide":
            yield Landmark("hide", *tag.span())
        elif name not in never_closed and (closer := CLOSERS[name].search(source, position)):
            yield Landmark(name, tag.start(), closer.end(), source[position : closer.start()])
            position = closer.end()
        else:
            never_closed.add(name)
            if name == "code":
                yield Landmark("open code", *tag.span())


def literal(text: str) -> str:
    """BBCode that shows `text` as typed."""
    if "[" not in text and "]" not in text:
        return text
    safe = CLOSERS["noparse"].sub(lambda tag: "[[/noparse][noparse]" + tag[0][1:], text)
    return f"[noparse]{safe}[/noparse]"


def disarmed(tag: re.Match[str]) -> str:
    """The matched tag, looking the same but no longer a tag anywhere."""
    return "[" + WORD_JOINER + tag[0][1:]
