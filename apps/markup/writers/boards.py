"""The BBCode of other boards, each with only the tags that it has."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from apps.markup.tokens import TAG_NAMES
from apps.markup.tree import Box, Kind, Mark, Run, keeping
from apps.markup.values import NORMAL_PIXELS, SIZE_STEPS
from apps.markup.verbatim import HIDING_NAMES, disarmed
from apps.markup.writers.base import Labels, Writer, without_brackets
from apps.markup.writers.bbcode import BBCodeWriter, tag_starts

# Text must not turn into a tag on the board, even one that means nothing to us.
_TAG_START = tag_starts(
    f"{TAG_NAMES}|{HIDING_NAMES}|code|noparse|plain|html|dohtml|php|icode|ispoiler|email|flash"
    "|video|audio|youtube|media|iframe|attach|attachment|user|you|dice|roll|rand|h|indent|float"
    "|mark|abbr|add|scroll|updown|nick|icon|status|sign"
)
# phpBB takes any words after one of its tags' names for attributes, and deletes them.
_PHPBB_TAG_START = re.compile(
    r"\[/?(?:b|i|u|\*|quote|code|list|img|url|size|color|email|flash|attachment)(?=[\s:/]|$)",
    re.IGNORECASE,
)
_ALL_MARKS = frozenset({"b", "i", "u", "s", "color", "size", "font", "url"})


def _pixels(percent: int) -> int:
    return round(percent * NORMAL_PIXELS / 100)


def _steps(percent: int) -> int:
    return 1 + SIZE_STEPS.index(min(SIZE_STEPS, key=lambda step: abs(step - percent)))


@dataclass(frozen=True)
class BoardDialect:
    size: Callable[[int], int]
    spoiler: Literal["none", "untitled", "quoted", "unquoted"]
    align: Literal["none", "by value", "by name"]
    cells: tuple[str, ...] = ()
    marks: frozenset[str] = _ALL_MARKS
    has_rule: bool = False
    has_lists: bool = True
    upper_case: bool = False
    # Its [url] takes no mailto: address.
    needs_email_tag: bool = False
    deepest_quote: int | None = None
    more_tag_starts: re.Pattern[str] | None = None


BOARDS = {
    "phpbb": BoardDialect(
        int,
        "none",
        "none",
        marks=_ALL_MARKS - {"s", "font"},
        needs_email_tag=True,
        deepest_quote=3,
        more_tag_starts=_PHPBB_TAG_START,
    ),
    "punbb": BoardDialect(
        _pixels,
        "quoted",
        "by value",
        ("td",),
        has_rule=True,
        has_lists=False,
        needs_email_tag=True,
        deepest_quote=3,
    ),
    "forumattivo": BoardDialect(_pixels, "quoted", "by name", ("td",), has_rule=True),
    "forumfree": BoardDialect(_steps, "untitled", "none", upper_case=True),
    "xenforo": BoardDialect(_steps, "unquoted", "by name", ("td", "th"), upper_case=True),
}


class BoardWriter(BBCodeWriter):
    def __init__(self, board: BoardDialect, labels: Labels) -> None:
        super().__init__(labels)
        self.board = board
        self.rule = "[hr]" if board.has_rule else Writer.rule
        self._open_quotes = 0

    def paragraph(self, runs: list[Run]) -> str:
        return super().paragraph(keeping(self.board.marks, runs))

    def escaped(self, text: str) -> str:
        if self.board.more_tag_starts:
            text = self.board.more_tag_starts.sub(disarmed, text)
        return _TAG_START.sub(disarmed, text)

    def mark(self, mark: Mark) -> tuple[str, str]:
        if mark.name == "size":
            return self.tags("size", str(self.board.size(int(mark.value))))
        if mark.name == "url" and mark.value.startswith("mailto:") and self.board.needs_email_tag:
            return self.tags("email", mark.value.removeprefix("mailto:").partition("?")[0])
        return super().mark(mark)

    def tags(self, name: str, value: str = "") -> tuple[str, str]:
        return super().tags(name.upper() if self.board.upper_case else name, value)

    def quoted(self, value: str) -> str:
        return value and f'"{without_brackets(value)}"'

    def quote(self, box: Box) -> str:
        if self._open_quotes == self.board.deepest_quote:
            return Writer.quote(self, box)
        self._open_quotes += 1
        written = super().quote(box)
        self._open_quotes -= 1
        return written

    def spoiler(self, box: Box) -> str:
        match self.board.spoiler:
            case "none":
                return self.quote(Box(Kind.QUOTE, box.value or self.labels.spoiler, box.children))
            case "untitled":
                folded = self.element("spoiler", self.blocks(box.children))
                return f"{self.title(box.value)}\n{folded}" if box.value else folded
            case "unquoted":
                title = without_brackets(box.value)
                return self.element("spoiler", self.blocks(box.children), title)
            case "quoted":
                return super().spoiler(box)

    def aligned(self, box: Box) -> str:
        if self.board.align == "none" or box.value == "justify":
            return self.blocks(box.children)
        if self.board.align == "by name":
            return self.element(box.value, self.blocks(box.children))
        return super().aligned(box)

    def items(self, box: Box) -> str:
        can_number = self.board.has_lists and box.first_number == 1
        return super().items(box) if can_number else Writer.items(self, box)

    def table(self, box: Box) -> str:
        return super().table(box) if self.board.cells else Writer.table(self, box)

    def cell(self, cell: Box) -> str:
        name = cell.value if cell.value in self.board.cells else "td"
        return self.element(name, self.blocks(cell.children))
