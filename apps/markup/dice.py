"""Finding the dice tags that a writer means to have rolled. To the parser they are plain text."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from apps.markup.tokens import Tag, tokens
from apps.markup.verbatim import FLAGS, landmarks, literal

_DICE_TAG = re.compile(
    r"\[(?P<masters>gm)?(?:dice|roll) *(?:=(?P<label>[^\[\]\n]*+))?\]"
    r"(?P<formula>[^\[\]]*+)"
    r"\[/(?:gm)?(?:dice|roll) *\]",
    FLAGS,
)
_QUOTATION_MARKS = "\"'“”„«»"


class DiceTag(NamedTuple):
    """It is secret if it is a [gmdice] or [gmroll], or stands in hidden text."""

    start: int
    end: int
    formula: str
    label: str
    is_secret: bool


def dice_tags(source: str) -> Iterator[DiceTag]:
    """Those outside quotations, [code] and [noparse]."""
    if not _DICE_TAG.search(source):
        return
    open_quotes = 0
    for start, end, is_hidden in _stretches(source):
        position = start
        for tag in _DICE_TAG.finditer(source, start, end):
            open_quotes = _quotes_after(source[position : tag.start()], open_quotes)
            position = tag.end()
            if not open_quotes:
                label = " ".join((tag["label"] or "").split()).strip(_QUOTATION_MARKS)
                formula = " ".join(tag["formula"].split())
                yield DiceTag(*tag.span(), formula, label, is_hidden or bool(tag["masters"]))
        open_quotes = _quotes_after(source[position:end], open_quotes)


def with_dice_as_text(source: str) -> str:
    """The source with each tag in [noparse], so that it looks the same and is never rolled."""
    as_typed = {tag: literal(source[tag.start : tag.end]) for tag in dice_tags(source)}
    return with_dice_replaced(source, as_typed)


def with_dice_replaced(source: str, replacements: Mapping[DiceTag, str]) -> str:
    """The tags are the source's own, in their order."""
    pieces: list[str] = []
    position = 0
    for tag, replacement in replacements.items():
        pieces += source[position : tag.start], replacement
        position = tag.end
    return "".join([*pieces, source[position:]])


def _stretches(source: str) -> Iterator[tuple[int, int, bool]]:
    """Where tags count at all, and whether the text there is hidden."""
    hiding: Counter[str] = Counter()
    position = 0
    for landmark in landmarks(source):
        yield position, landmark.start, hiding.total() > 0
        position = landmark.end
        if landmark.name == "open code":
            return
        if landmark.name == "hide":
            hiding[landmark.content] += 1
        elif landmark.name == "/hide" and hiding[landmark.content]:
            hiding[landmark.content] -= 1
    yield position, len(source), hiding.total() > 0


def _quotes_after(stretch: str, open_quotes: int) -> int:
    for token in tokens(stretch):
        if isinstance(token, Tag) and token.name == "quote":
            open_quotes += 1
        elif isinstance(token, Tag) and token.name == "/quote":
            open_quotes = max(0, open_quotes - 1)
    return open_quotes
