"""Tokens to a tree. A tag that makes no sense where it stands stays as typed."""

import re
from collections import Counter
from math import ceil

from apps.markup import values
from apps.markup.hiding import take_hidden
from apps.markup.limits import MAX_BLOCKS, MAX_DEPTH, MAX_LENGTH
from apps.markup.marks import OpenMarks
from apps.markup.paragraphs import paragraphs
from apps.markup.tags import BOXES, HEADINGS, MARKS, ONLY_CHILD, ONLY_IN_PAIRS, PARENTS, SYNONYMS
from apps.markup.tokens import Tag, tokens
from apps.markup.tree import Block, Box, Code, Kind, Mark, Rule, Run

_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def parse(source: str) -> list[Block]:
    shown, _hidden = take_hidden(source)
    builder = _Builder(most_blocks=MAX_BLOCKS * ceil(len(shown) / MAX_LENGTH))
    found = list(tokens(_NOT_TEXT.sub("", _LINE_END.sub("\n", shown))))
    names = {token.name for token in found if isinstance(token, Tag)}
    unpaired = {name for name in ONLY_IN_PAIRS if f"/{name}" not in names}
    for token in found:
        if isinstance(token, str):
            builder.add_text(token)
        elif token.name in unpaired or not builder.add_tag(token):
            builder.add_text(token.typed)
    return builder.finish()


class _Builder:
    def __init__(self, most_blocks: int) -> None:
        self._blocks_left = most_blocks
        self._stack = [Box(Kind.POST)]
        self._runs: list[Run] = []
        self._marks = OpenMarks()
        # What was ended early by another tag. Its own closing tag may still come.
        self._ended_early: Counter[str] = Counter()
        self._first_numbers: dict[Box, int] = {}
        self._in_heading = False

    def finish(self) -> list[Block]:
        self._end_paragraph()
        return self._stack[0].children

    def add_text(self, text: str) -> None:
        if text and (self._runs or text.strip(" \t\n")):
            self._runs.append(Run(text, self._marks.current))

    def add_tag(self, tag: Tag) -> bool:
        """Whether the tag was understood."""
        name = tag.name.removeprefix("/")
        name = SYNONYMS.get(name, name)
        if tag.name.startswith("/"):
            return self._close(name)
        if name in BOXES:
            return self._blocks_left > 0 and self._open_box(name, tag.value)
        if name in HEADINGS:
            return not tag.value and self._open_heading(HEADINGS[name])
        if name == "code":
            return self._add_block(Code(tag.content.strip("\n")))
        if name == "hr":
            return not tag.value and self._add_block(Rule())
        if tag.content:
            return self._add_address(name, tag.content)
        if name == "img":
            return (
                "://" in tag.value and self._add_address(name, tag.value) and self._skip_end(name)
            )
        if name == "url" and values.is_relative_address(tag.value):
            # It led somewhere on the board that the post came from. Its words are kept.
            self._end_link()
            return self._skip_end(name)
        return name in MARKS and self._open_mark(name, tag.value)

    def _skip_end(self, name: str) -> bool:
        self._ended_early[name] += 1
        return True

    def _open_heading(self, size: str) -> bool:
        """A paragraph in large bold type, which every target can show in some way."""
        if self._in_heading or self._blocks_left <= 0:
            return False
        self._end_paragraph()
        self._in_heading = True
        self._blocks_left -= 2
        return self._open_mark("b", "") and self._open_mark("size", size + "%")

    def _close_heading(self) -> bool:
        self._end_paragraph()
        self._in_heading = False
        self._close("size")
        self._close("b")
        return True

    def _open_mark(self, name: str, typed_value: str) -> bool:
        value = MARKS[name](typed_value)
        if value is None:
            return False
        if name == "url":
            self._end_link()
        self._marks.open(Mark(name, value), len(self._stack))
        return True

    def _add_address(self, name: str, typed: str) -> bool:
        address = values.address(typed)
        if address is None:
            return False
        marks = self._marks.current
        if name == "img" and address.startswith("https:"):
            self._runs.append(Run(address, marks, is_image=True))
        elif marks and marks[0].name == "url":
            self._runs.append(Run(typed, marks))
        else:
            self._runs.append(Run(typed, (Mark("url", address), *marks)))
        return True

    def _open_box(self, name: str, typed_value: str) -> bool:
        kind, read = BOXES[name]
        if (value := read(typed_value)) is None:
            return False
        if kind in PARENTS:
            if not (depth := self._depth_of(*PARENTS[kind])):
                return False
            self._close_down_to(depth)
            if kind == Kind.CELL and self._stack[-1].kind == Kind.TABLE:
                self._push(Kind.ROW)
        elif len(self._stack) > MAX_DEPTH:
            return False
        else:
            self._end_paragraph()
            self._make_room()
        self._push(kind, value)
        if kind == Kind.LIST:
            self._first_numbers[self._stack[-1]] = values.first_number(typed_value)
        return True

    def _close(self, name: str) -> bool:
        if name in HEADINGS:
            return self._in_heading and self._close_heading()
        if name in BOXES:
            name = BOXES[name][0]
            if depth := self._depth_of(name):
                self._close_down_to(depth - 1)
        elif self._marks.close(name) or name == "hr":
            return True
        if not self._ended_early[name]:
            return False
        self._ended_early[name] -= 1
        return True

    def _depth_of(self, *kinds: str) -> int:
        """The depth of the innermost open box of these kinds, or 0."""
        for depth in range(len(self._stack), 1, -1):
            if self._stack[depth - 1].kind in kinds:
                return depth
        return 0

    def _close_down_to(self, depth: int) -> None:
        self._end_paragraph()
        while len(self._stack) > depth:
            self._ended_early[self._stack.pop().kind] += 1
        for name in self._marks.close_deeper_than(depth):
            self._ended_early[name] += 1

    def _push(self, kind: Kind, value: str = "") -> None:
        parent = self._stack[-1]
        if kind == Kind.ITEM and parent.value:
            value = str(self._first_numbers[parent] + len(parent.children))
        box = Box(kind, value)
        parent.children.append(box)
        self._stack.append(box)
        self._blocks_left -= 1

    def _make_room(self) -> None:
        """Content that stands directly in a list or a table gets an item or a cell."""
        while kind := ONLY_CHILD.get(self._stack[-1].kind):
            self._push(kind, "td" if kind == Kind.CELL else "")

    def _add_block(self, block: Block) -> bool:
        if self._blocks_left <= 0:
            return False
        self._end_paragraph()
        self._make_room()
        self._stack[-1].children.append(block)
        self._blocks_left -= 1
        return True

    def _end_paragraph(self) -> None:
        if self._runs:
            self._make_room()
            added = paragraphs(self._runs, most=self._blocks_left)
            self._stack[-1].children.extend(added)
            self._blocks_left -= len(added[1:])
            self._runs = []
            self._end_link()  # Or one long address could be written again for every block.

    def _end_link(self) -> None:
        if self._marks.close("url"):
            self._ended_early["url"] += 1
