"""Cutting a post into parts that fit a limit.

The tree is cut, not the output, so every part is written with its own tags and escapes.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from typing import NamedTuple

from apps.markup.paragraphs import trimmed
from apps.markup.tree import Block, Box, Code, Kind, Paragraph, Run
from apps.markup.writers.base import Writer
from apps.markup.writers.text import TextWriter

MIN_LIMIT = 20

_WHOLE = "\ufffc"  # Stands in the outline for what can't be cut, such as an image.
_GAPS = {Kind.CELL: " ", Kind.ROW: "\n", Kind.ITEM: "\n"}


class _Leaf(NamedTuple):
    start: int
    path: tuple[Box, ...]
    block: Block
    run: Run | None


class _Outline:
    """A post's text as one string, any stretch of which can be made a tree again."""

    def __init__(self, blocks: list[Block]) -> None:
        self._leaves: list[_Leaf] = []
        self._length = 0
        self.text = "".join(self._walk(blocks, ()))
        self._starts = [leaf.start for leaf in self._leaves]

    def _walk(self, blocks: list[Block], path: tuple[Box, ...]) -> Iterator[str]:
        for index, block in enumerate(blocks):
            if index:
                gap = _GAPS.get(block.kind, "\n\n") if isinstance(block, Box) else "\n\n"
                self._length += len(gap)
                yield gap
            if isinstance(block, Box) and block.children:
                yield from self._walk(block.children, (*path, block))
            elif isinstance(block, Paragraph):
                for run in block.runs:
                    yield self._add(_WHOLE if run.is_image else run.text, path, block, run)
            else:
                text = block.text if isinstance(block, Code) else ""
                yield self._add(text or _WHOLE, path, block, None)

    def _add(self, text: str, path: tuple[Box, ...], block: Block, run: Run | None) -> str:
        self._leaves.append(_Leaf(self._length, path, block, run))
        self._length += len(text)
        return text

    def blocks(self, start: int, end: int) -> list[Block]:
        top: list[Block] = []
        copies: dict[Box, Box] = {}
        texts: dict[int, Paragraph] = {}
        first = bisect_right(self._starts, start) - 1
        for leaf in self._leaves[first : bisect_left(self._starts, end)]:
            siblings = _children_of_copy(leaf.path, copies, top)
            stretch = slice(max(start - leaf.start, 0), end - leaf.start)
            if run := leaf.run:
                if id(leaf.block) not in texts:
                    siblings.append(texts.setdefault(id(leaf.block), Paragraph([])))
                kept = run if run.is_image else Run(run.text[stretch], run.marks)
                texts[id(leaf.block)].runs.append(kept)
            elif isinstance(leaf.block, Code):
                siblings.append(Code(leaf.block.text[stretch]))
            else:
                siblings.append(leaf.block)
        for paragraph in texts.values():
            paragraph.runs = trimmed(paragraph.runs)
        return top

    def end_near(self, start: int, furthest: int) -> int:
        """The best place to cut: after a paragraph, else a line, else a word."""
        if furthest >= len(self.text):
            return len(self.text)
        middle = (start + furthest) // 2
        for gap, earliest in (
            ("\n\n", middle),
            ("\n", middle),
            (" ", middle),
            ("\n", start),
            (" ", start),
        ):
            if (end := self.text.rfind(gap, earliest, furthest + len(gap))) > start:
                return end
        return furthest

    def start_after(self, end: int) -> int:
        start = end + self.text.startswith(" ", end)
        while self.text.startswith("\n", start):
            start += 1
        return start


def _children_of_copy(
    path: tuple[Box, ...], copies: dict[Box, Box], top: list[Block]
) -> list[Block]:
    if not path:
        return top
    box = path[-1]
    if box not in copies:
        copies[box] = Box(box.kind, box.value)
        _children_of_copy(path[:-1], copies, top).append(copies[box])
    return copies[box].children


class _NoRoomError(Exception):
    """The tags that each part must open again leave next to no room for text."""


class Splitter:
    def __init__(self, writer: Writer, limit: int, measure: Callable[[str], int]) -> None:
        if limit < MIN_LIMIT:
            raise ValueError(f"The limit must be at least {MIN_LIMIT}.")
        self._writer = writer
        self._limit = limit
        self._measure = measure
        self._density = 1.0  # The size of the output for each character of text, as last seen.

    def split(self, blocks: list[Block]) -> list[str]:
        whole = self._writer.write(blocks)
        if self._measure(whole) <= self._limit:
            return [whole] if whole else []
        try:
            return self._parts(_Outline(blocks), most_overhead=self._limit * 3 // 4)
        except _NoRoomError:
            text = TextWriter(self._writer.labels).write(blocks)
            return self._parts(_Outline([Paragraph([Run(text)])]), most_overhead=self._limit)

    def _parts(self, outline: _Outline, most_overhead: int) -> list[str]:
        parts = []
        start = 0
        while start < len(outline.text):
            if self._measure(self._writer.write(outline.blocks(start, start + 1))) > most_overhead:
                raise _NoRoomError
            part, end = self._next_part(outline, start)
            if part.strip():
                parts.append(part)
            start = outline.start_after(end)
        return parts

    def _next_part(self, outline: _Outline, start: int) -> tuple[str, int]:
        """Guess how much text fits, and write it; guess less until it does."""
        length = max(int(self._limit / self._density), 1)
        may_grow = True
        while True:
            end = outline.end_near(start, start + length)
            part = self._writer.write(outline.blocks(start, end))
            size = self._measure(part)
            self._density = max(size / (end - start), 1.0)
            estimate = int(self._limit / self._density)
            if size > self._limit:
                length = max(min(estimate, end - start) * 97 // 100, 1)
            elif may_grow and end < len(outline.text) and estimate > length * 1.2:
                length = estimate
            else:
                return part, end
            may_grow = False
