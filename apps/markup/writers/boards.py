"""The BBCode of other boards, each with only the tags that it has."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from apps.markup.tokens import TAG_NAMES
from apps.markup.tree import Box, Mark, Run, keeping
from apps.markup.values import NORMAL_PIXELS, SIZE_STEPS
from apps.markup.verbatim import disarmed
from apps.markup.writers.base import Labels, Writer, without_brackets
from apps.markup.writers.bbcode import BBCodeWriter, tag_starts

# Text must not turn into a tag on the board, even one that means nothing to us.
_TAG_START = tag_starts(
    TAG_NAMES + "|code|noparse|plain|hide|html|dohtml|php|icode|ispoiler|email|flash|video|audio"
    "|youtube|media|iframe|attach|attachment|user|you|dice|roll|rand|sub|sup|h|indent|float|mark"
    "|abbr|add|scroll|updown|nick|icon|status|sign"
)
_ALL_MARKS = frozenset({"b", "i", "u", "s", "color", "size", "font", "url"})


def _pixels(percent: int) -> int:
    return round(percent * NORMAL_PIXELS / 100)


def _steps(percent: int) -> int:
    return 1 + SIZE_STEPS.index(min(SIZE_STEPS, key=lambda step: abs(step - percent)))


@dataclass(frozen=True)
class Board:
    size: Callable[[int], int]
    spoiler: Literal["none", "untitled", "quoted", "unquoted"]
    align: Literal["none", "by value", "by name"]
    cells: tuple[str, ...] = ()
    marks: frozenset[str] = _ALL_MARKS
    has_rule: bool = False
    has_lists: bool = True
    upper_case: bool = False


BOARDS = {
    "phpbb": Board(int, "none", "none", marks=_ALL_MARKS - {"s", "font"}),
    "punbb": Board(_pixels, "quoted", "by value", ("td",), has_rule=True, has_lists=False),
    "forumattivo": Board(_pixels, "quoted", "by name", ("td",), has_rule=True),
    "forumfree": Board(_steps, "untitled", "none", upper_case=True),
    "xenforo": Board(_steps, "unquoted", "by name", ("td", "th"), upper_case=True),
}


class BoardWriter(BBCodeWriter):
    def __init__(self, board: Board, labels: Labels) -> None:
        super().__init__(labels)
        self.board = board
        self.rule = "[hr]" if board.has_rule else Writer.rule

    def paragraph(self, runs: list[Run]) -> str:
        return super().paragraph(keeping(self.board.marks, runs))

    def escaped(self, text: str) -> str:
        return _TAG_START.sub(disarmed, text)

    def mark(self, mark: Mark) -> tuple[str, str]:
        if mark.name == "size":
            return self.tags("size", str(self.board.size(int(mark.value))))
        return super().mark(mark)

    def tags(self, name: str, value: str = "") -> tuple[str, str]:
        return super().tags(name.upper() if self.board.upper_case else name, value)

    def quoted(self, value: str) -> str:
        return value and f'"{without_brackets(value)}"'

    def spoiler(self, box: Box) -> str:
        match self.board.spoiler:
            case "none":
                title = self.quoted(box.value or self.labels.spoiler)
                return self.element("quote", self.blocks(box.children), title)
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
        return super().items(box) if self.board.has_lists else Writer.items(self, box)

    def table(self, box: Box) -> str:
        return super().table(box) if self.board.cells else Writer.table(self, box)

    def cell(self, cell: Box) -> str:
        name = cell.value if cell.value in self.board.cells else "td"
        return self.element(name, self.blocks(cell.children))
