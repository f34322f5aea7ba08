"""A parsed post. Blocks nest; formatting doesn't: each run of text lists its own marks.

That is why crossed tags need no repair, and why a post can be cut anywhere.
"""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple


class Mark(NamedTuple):
    """One of b, i, u, s, sub, sup, color, size (in percent), font and url."""

    name: str
    value: str = ""


class Run(NamedTuple):
    """Text with its marks, outermost first. An image's text is its address."""

    text: str
    marks: tuple[Mark, ...] = ()
    is_image: bool = False


class Span(NamedTuple):
    """Neighbouring runs that share a mark."""

    mark: Mark
    children: list["Span | Run"]


class Kind(StrEnum):
    POST = "post"
    QUOTE = "quote"
    SPOILER = "spoiler"
    ALIGN = "align"
    LIST = "list"
    ITEM = "item"
    TABLE = "table"
    ROW = "row"
    CELL = "cell"


@dataclass(slots=True)
class Paragraph:
    runs: list[Run]


@dataclass(slots=True)
class Code:
    text: str


@dataclass(slots=True)
class Rule:
    pass


@dataclass(slots=True, eq=False)
class Box:
    """A block of blocks.

    `value` is a quote's author, a spoiler's title, an alignment, a list's numbering
    ("", "1" or "a"), a numbered item's number, or a cell's tag ("td" or "th").
    """

    kind: Kind
    value: str = ""
    children: list["Block"] = field(default_factory=list)

    @property
    def boxes(self) -> list["Box"]:
        return [child for child in self.children if isinstance(child, Box)]

    @property
    def first_number(self) -> int:
        """Of a list."""
        return int(self.boxes[0].value) if self.value and self.boxes else 1


Block = Paragraph | Code | Rule | Box


def merged(runs: Iterable[Run]) -> list[Run]:
    """The same text in the fewest runs."""
    result: list[Run] = []
    for (marks, is_image), group in groupby(runs, key=lambda run: run[1:]):
        if is_image:
            result.extend(group)
        else:
            result.append(Run("".join([run.text for run in group]), marks))
    return result


def keeping(names: Container[str], runs: Iterable[Run]) -> list[Run]:
    """The runs with only the marks that a target has."""
    return merged(
        Run(run.text, tuple([mark for mark in run.marks if mark.name in names]), run.is_image)
        for run in runs
    )


def shared_marks(one: tuple[Mark, ...], other: tuple[Mark, ...]) -> int:
    """How many of the outermost marks are the same."""
    shared = min(len(one), len(other))
    while one[:shared] != other[:shared]:
        shared -= 1
    return shared


def nested(runs: Iterable[Run]) -> list[Span | Run]:
    levels: list[list[Span | Run]] = [[]]
    previous: tuple[Mark, ...] = ()
    for run in runs:
        shared = shared_marks(previous, run.marks)
        del levels[shared + 1 :]
        for mark in run.marks[shared:]:
            span = Span(mark, [])
            levels[-1].append(span)
            levels.append(span.children)
        levels[-1].append(run)
        previous = run.marks
    return levels[0]


def flattened(blocks: Iterable[Block]) -> Iterator[Run]:
    """All the blocks' text as lines, for places that can't hold blocks."""
    for block in blocks:
        match block:
            case Paragraph(runs):
                yield from runs
                yield Run("\n")
            case Code(text):
                yield Run(text + "\n")
            case Box(kind, value, children):
                if value and kind in (Kind.QUOTE, Kind.SPOILER):
                    yield Run(value + ":\n")
                yield from flattened(children)
