from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from apps.markup.tree import Block, Box, Code, Kind, Mark, Paragraph, Rule, Run, shared_marks


@dataclass(frozen=True)
class Labels:
    """The words that an output may add. Callers pass them translated."""

    spoiler: str = "Spoiler"
    image: str = "Image"
    table: str = "Table"


class Writer(ABC):
    """Walks a tree. What a format has no way to show is written as plain lines."""

    bullet = "•"
    rule = "———"

    def __init__(self, labels: Labels) -> None:
        self.labels = labels

    def write(self, blocks: list[Block]) -> str:
        return self.blocks(blocks)

    def blocks(self, blocks: list[Block]) -> str:
        return "\n\n".join(filter(None, map(self.block, blocks)))

    def block(self, block: Block) -> str:
        match block:
            case Paragraph():
                return self.paragraph(block.runs)
            case Code():
                return self.code(block.text)
            case Rule():
                return self.rule
            case Box():
                return self.box(block)

    def box(self, box: Box) -> str:
        match box.kind:
            case Kind.QUOTE:
                return self.quote(box)
            case Kind.SPOILER:
                return self.spoiler(box)
            case Kind.LIST:
                return self.items(box)
            case Kind.TABLE:
                return self.table(box)
            case _:
                return self.aligned(box)

    @abstractmethod
    def paragraph(self, runs: list[Run]) -> str: ...

    def code(self, text: str) -> str:
        return text

    def quote(self, box: Box) -> str:
        return prefixed(self.titled(box.value and box.value + ":", box), "> ")

    def spoiler(self, box: Box) -> str:
        return self.titled((box.value or self.labels.spoiler) + ":", box)

    def aligned(self, box: Box) -> str:
        return self.blocks(box.children)

    def items(self, box: Box) -> str:
        lines = []
        for item in box.boxes:
            marker = f"{item.value}. " if item.value else f"{self.bullet} "
            content = self.blocks(item.children)
            lines.append(marker + content.replace("\n", "\n" + " " * len(marker)))
        return "\n".join(lines)

    def table(self, box: Box) -> str:
        return "\n".join(
            " | ".join(self.blocks(cell.children) for cell in row.boxes) for row in box.boxes
        )

    def title(self, text: str) -> str:
        return self.paragraph([Run(text, (Mark("b"),))]) if text else ""

    def titled(self, title: str, box: Box) -> str:
        return "\n".join(filter(None, (self.title(title), self.blocks(box.children))))


def prefixed(text: str, prefix: str) -> str:
    return prefix + text.replace("\n", "\n" + prefix)


def tagged(
    runs: Iterable[Run], tags: Callable[[Mark], tuple[str, str]], content: Callable[[Run], str]
) -> str:
    """The runs' content between properly nested opening and closing `tags`."""
    pieces: list[str] = []
    closers: list[str] = []
    previous: tuple[Mark, ...] = ()
    for run in runs:
        shared = shared_marks(previous, run.marks)
        while len(closers) > shared:
            pieces.append(closers.pop())
        for mark in run.marks[shared:]:
            opening, closing = tags(mark)
            pieces.append(opening)
            closers.append(closing)
        pieces.append(content(run))
        previous = run.marks
    return "".join(pieces + closers[::-1])


def without_brackets(value: str) -> str:
    """A title or a name that can't end the tag that holds it, whichever parser reads it."""
    return value.replace("[", "(").replace("]", ")").replace('"', "”")
