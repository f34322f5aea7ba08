"""The first pass over a post: where [code], [noparse] and [hide] are.

Hiding and parsing both start from it, so they can't disagree about what is hidden.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

FLAGS = re.IGNORECASE | re.ASCII

# Other sites keep secrets in the last two. "[hide]" in this package stands for any of them.
HIDING_NAMES = "hide|private|note"

# It may name a reader, and a name may have brackets in it.
_ARGUMENT = r"(?>(?:[^\[\]\n]|\[(?!/)[^\[\]\n]*+\])*)"
FIRST_PASS_TAG = re.compile(
    rf"\[(?:/(?P<closes>{HIDING_NAMES}|code|noparse) *"
    rf"|(?P<hide>{HIDING_NAMES})(?: *={_ARGUMENT}| +\w+={_ARGUMENT}| *)"
    r"|(?P<code>code)(?:=[\w+#\"-]{0,20})?"
    r"|(?P<noparse>noparse))\]",
    FLAGS,
)
CLOSERS = {name: re.compile(rf"\[/{name} *\]", FLAGS) for name in ("code", "noparse")}

WORD_JOINER = "\u2060"


class Landmark(NamedTuple):
    """A whole "code" or "noparse" with its content, or a lone "hide", "/hide" or "open code".

    The content of a "hide" or "/hide" is which of the hiding tags it is.
    """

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
            if tag["closes"].lower() not in CLOSERS:
                yield Landmark("/hide", *tag.span(), tag["closes"].lower())
        elif name == "hide":
            yield Landmark("hide", *tag.span(), tag["hide"].lower())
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
    return tag[0].replace("[", "[" + WORD_JOINER)
