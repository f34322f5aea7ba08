"""The second pass over a post: text and tags. No pattern here can backtrack far."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from apps.markup.verbatim import FLAGS, landmarks

TAG_NAMES = (
    r"b|i|u|s|strike|color|colour|size|font|url|img|quote|spoiler|align|center|left|right"
    r"|justify|list|ul|ol|li|\*|table|tr|td|th|hr|sub|sup|h[1-6]|details|ooc"
)
ATTRIBUTE = r" +[a-z_]+="

_UNQUOTED = r"(?>(?:[^\[\]\n]++|\[[^\[\]\n]*+\])*)"
_TAG = re.compile(
    rf"""\[(?:
        /(?P<closes>{TAG_NAMES})\ *
        | (?P<name>{TAG_NAMES}) (?:
            (?:\ *=\ *|\ +(?:author|name|title)=) (?:
                (?P<mark>["'])(?P<quoted>[^\n]{{0,300}}?)(?P=mark)
                (?:\ +[a-z_]+=[^\[\]\n]*+|\ *)
                | (?P<unquoted>{_UNQUOTED})
            )
            | (?P<attributes>\ +[a-z_]+=[^\[\]\n]*+)
            | \ */?
        )
    )\]""",
    FLAGS | re.VERBOSE,
)
_ADDRESS_AND_CLOSER = re.compile(r"\s*+((?>(?:[^\[\]\s]++|\[\d*\])+))\s*+\[/(url|img)\]", FLAGS)
# A phone's keyboard curls the quotation marks around a value.
_IN_CURLY_QUOTES = re.compile(r"\A[“”„]([^“”„]*)[“”]\Z")
_TAKE_ATTRIBUTES = ("img", "url", "quote", "table", "tr", "td", "th", "list")


class Tag(NamedTuple):
    """`name` starts with "/" in a closing tag. `content` is that of a tag that holds no tags."""

    name: str
    typed: str
    value: str = ""
    content: str = ""


def tokens(source: str) -> Iterator[Tag | str]:
    position = 0
    for landmark in landmarks(source):
        if landmark.name in ("hide", "/hide"):
            continue
        yield from _tags_and_text(source[position : landmark.start])
        position = landmark.end
        if landmark.name == "noparse":
            yield landmark.content
        elif landmark.name == "code":
            yield Tag("code", source[landmark.start : position], content=landmark.content)
        else:
            yield Tag("code", source[landmark.start :], content=source[position:])
            return
    yield from _tags_and_text(source[position:])


def _tags_and_text(source: str) -> Iterator[Tag | str]:
    position = 0
    while found := _TAG.search(source, position):
        if found.start() > position:
            yield source[position : found.start()]
        token = _token(found)
        yield token
        position = found.start() + len(token if isinstance(token, str) else token.typed)
    if position < len(source):
        yield source[position:]


def _token(found: re.Match[str]) -> Tag | str:
    if found["closes"]:
        return Tag("/" + found["closes"].lower(), found[0])
    name = found["name"].lower()
    if found["attributes"] and name not in _TAKE_ATTRIBUTES:
        return found[0]
    unquoted = _IN_CURLY_QUOTES.sub(r"\1", (found["unquoted"] or "").strip())
    value = (found["quoted"] or unquoted).strip()
    if name == "img" and value.lower().startswith(("http://", "https://")):
        return Tag(name, found[0], value)
    if name == "img" or (name == "url" and not value):
        rest = _ADDRESS_AND_CLOSER.match(found.string, found.end())
        if rest and rest[2].lower() == name:
            return Tag(name, found[0] + rest[0], value, rest[1])
    return Tag(name, found[0], value)
