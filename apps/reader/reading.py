"""What was read in a post, and the words that each part of it came from."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from apps.engine.document import Declaration

TRIGGER = "trigger"
"""As a target in a response: whoever set it off."""

Point = tuple[float, float]
Way = Literal["toward", "away", "keep"]


class Span(NamedTuple):
    """Offsets in the text as it was given, markup and all."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


class Likeness(IntEnum):
    """How a word matched a name, the closest first."""

    EXACT = 0
    INFLECTED = 1
    VERB = 2
    MISTYPED = 3
    ABBREVIATED = 4


class Naming(NamedTuple):
    """The words that were taken for a name."""

    kind: Literal["fighter", "ability"]
    key: str
    span: Span
    likeness: Likeness


@dataclass(frozen=True)
class Step:
    """`use` is an ability's key or a built-in step. No target means the actor, or nobody."""

    use: str
    target: str | None = None
    toward: str | None = None
    away: str | None = None
    metres: float | None = None
    charged: str | None = None
    to: Point | None = None


@dataclass(frozen=True)
class Movement:
    """`metres` is how far to go, or with `keep` how far to stay. It may go `to` a point."""

    way: Way
    fighter: str | None
    metres: float | None = None
    to: Point | None = None


@dataclass(frozen=True)
class Trigger:
    event: Literal["attack", "use", "hit", "miss", "within", "other"]
    by: str | None = None
    target: str | None = None
    ability: str | None = None
    metres: float | None = None
    text: str | None = None


@dataclass(frozen=True)
class Response:
    when: Trigger
    steps: tuple[Step, ...] = ()
    movement: Movement | None = None


@dataclass(frozen=True)
class Investment:
    skill: str
    points: int


@dataclass(frozen=True)
class OnGuard:
    pass


@dataclass(frozen=True)
class Concealment:
    pass


@dataclass(frozen=True)
class Pass:
    pass


Item = Step | Movement | Response | Investment | OnGuard | Concealment | Pass


@dataclass(frozen=True)
class Find:
    item: Item
    span: Span
    names: tuple[Naming, ...] = ()
    is_sure: bool = True
    # All of it, if it was in the short form, which can say more than an item holds.
    exact: Declaration | None = None


@dataclass(frozen=True)
class Reading:
    """Steps are in the order of their doing. What is `doubtful` may lack its fighter."""

    sure: tuple[Find, ...]
    doubtful: tuple[Find, ...]
    # The entries of the writer's own list in which nothing was found.
    unread: tuple[Span, ...] = ()
