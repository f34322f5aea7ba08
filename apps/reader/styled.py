"""A post's markup, taken out without moving a character, so that spans fit the original."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import IntFlag

from apps.reader.reading import Span
from apps.reader.words import INVISIBLE

_BRACKETS = re.compile(
    r"\[(?P<closes>/?)(?P<name>\*|[a-zA-Z]++[1-6]?)(?:(?:=| (?=\w+=))(?P<value>[^\[\]\n]*+))?\]"
    r"|\[|\]|\|\|"
)
_BOXES = {"spoiler", "hide", "private", "note", "ooc", "off", "details", "code", "quote"}
_UNREAD = {"s", "strike", "del", "img", "nick", "icon", "status", "sign", "info", "lz", "video"}
_BREAKS = {"tr", "li", "*", "list", "table", "hr", "br", "p", "ul", "ol", "h1", "h2", "h3"}
_CELLS = {"td", "th"}
_INLINE = {
    *("b", "i", "u", "color", "colour", "size", "font", "url", "sub", "sup", "align", "center"),
    *("left", "right", "justify", "indent", "abbr", "mark", "small", "em", "strong"),
}
_TAGS = _BOXES | _UNREAD | _BREAKS | _CELLS | _INLINE


class Style(IntFlag):
    BOLD = 1
    ITALIC = 2


@dataclass(frozen=True, eq=False)
class Box:
    """A spoiler, a quote, square brackets or the like. A quote's title is its author."""

    tag: str
    title: str = ""

    @property
    def is_quote(self) -> bool:
        return self.tag == "quote"


@dataclass(frozen=True)
class StyledText:
    text: str
    styles: bytes  # Of each character.
    stretches: list[tuple[Span, Box | None]]
    usual_style: int  # What most of the text is in, which therefore marks nothing.


def styled_text(source: str) -> StyledText:
    builder = _Builder({match["name"].lower() for match in _closing_tags(source)})
    position = 0
    for match in _BRACKETS.finditer(source):
        builder.add_text(source[position : match.start()])
        builder.add_markup(match)
        position = match.end()
    builder.add_text(source[position:])
    return builder.finish()


def _closing_tags(source: str) -> list[re.Match[str]]:
    return [match for match in _BRACKETS.finditer(source) if match["closes"]]


class _Builder:
    def __init__(self, closed_tags: set[str]) -> None:
        self._closed_tags = closed_tags
        self._pieces: list[str] = []
        self._styles = bytearray()
        self._open: Counter[str] = Counter()
        # Each open box, with the box that its text counts as: all in a quote is the quote's.
        self._boxes: list[tuple[str, Box]] = []
        self._stretches: list[tuple[Span, Box | None]] = []
        self._stretch_start = 0
        self._story_styles: Counter[int] = Counter()

    def finish(self) -> StyledText:
        self._end_stretch()
        most = 0.8 * self._story_styles.total()
        usual = next((style for style, n in self._story_styles.items() if n > max(most, 200)), 0)
        return StyledText("".join(self._pieces), bytes(self._styles), self._stretches, usual)

    def add_text(self, text: str) -> None:
        style = Style.BOLD * bool(self._open["b"]) + Style.ITALIC * bool(self._open["i"])
        is_unread = any(self._open[name] for name in _UNREAD)
        self._pieces.append(" " * len(text) if is_unread else text)
        self._styles += bytes([style]) * len(text)
        self._story_styles[style] += 0 if self._boxes or is_unread else len(text)

    def add_markup(self, match: re.Match[str]) -> None:
        typed, name = match.group(), (match["name"] or "").lower()
        if name in _TAGS or name in self._closed_tags:
            self._add_tag(name, match)
        elif name:  # Not a tag, but a word in brackets: [Fendente].
            self._enter(Box("["))
            self.add_text(typed)
            self._leave("[")
        elif typed == "[" or (typed == "||" and not self._open["||"]):
            self._enter(Box(typed))
            self.add_text(" " * len(typed))
        else:
            self._leave("[" if typed == "]" else typed)
            self.add_text(" " * len(typed))

    def _add_tag(self, name: str, match: re.Match[str]) -> None:
        if name in _BOXES and match["closes"]:
            self._leave(name)
        elif name in _BOXES:
            self._enter(Box(name, match["value"] or ""))
        elif match["closes"]:
            self._open[name] = max(self._open[name] - 1, 0)
        elif name in self._closed_tags:
            self._open[name] += 1
        gap = "\n" if name in _BREAKS else " " if name in _CELLS else INVISIBLE
        self.add_text(gap.ljust(len(match.group()), INVISIBLE))

    def _enter(self, box: Box) -> None:
        self._end_stretch()
        outer = self._boxes[-1][1] if self._boxes else None
        is_absorbed = outer and (outer.is_quote or box.tag == "[")
        self._boxes.append((box.tag, outer if outer and is_absorbed else box))
        self._open[box.tag] += 1

    def _leave(self, tag: str) -> None:
        if not self._open[tag]:
            return
        self._end_stretch()
        closed = None
        while closed != tag:
            closed, _box = self._boxes.pop()
            self._open[closed] -= 1

    def _end_stretch(self) -> None:
        start, end = self._stretch_start, len(self._styles)
        box = self._boxes[-1][1] if self._boxes else None
        if self._stretches and self._stretches[-1][1] is box:
            start = self._stretches.pop()[0].start
        self._stretches.append((Span(start, end), box))
        self._stretch_start = end
