"""What is wrong with a declaration and what it takes, and what the master is asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from apps.engine.document.values import Slot

ProblemCode = Literal[
    "over_concentration",
    "vigilance_without_alert",
    "over_slots",
    "conflict",
    "waiver_in_pvp",
    "too_far",
    "unprepared",
    "no_uses",
    "cooling_down",
    "no_item",
    "no_resource",
]
QuestionCode = Literal[
    "priority", "circumstance", "late_landing", "free_form", "ambush", "unnoticeable", "fell"
]
Move = Literal["step", "walk", "run"]


@dataclass(frozen=True, slots=True)
class Problem:
    """At fault is the `step` or `response` with that id, or else the declaration's `field`.

    A step that can't be paid for lacks that `pool` or `item`.
    """

    code: ProblemCode
    step: str | None = None
    response: str | None = None
    field: Literal["invest"] | None = None
    pool: str | None = None
    item: str | None = None

    @property
    def warning(self) -> bool:
        """A warning breaks no rule, so it never holds a post back."""
        return self.code == "vigilance_without_alert"


@dataclass(frozen=True, slots=True)
class Concentration:
    """Timeline: the points of the pool, the investments, the plan and each response (T5)."""

    pool: float
    invested: int
    plan: float
    responses: Mapping[str, float]
    plan_seconds: float


@dataclass(frozen=True, slots=True)
class Reach:
    """A move's `distance` against its `limit` (None if waived), and the least that covers it."""

    distance: float
    limit: float | None
    smallest_move: Move | None


@dataclass(frozen=True, slots=True)
class Budget:
    """Turns: the slots asked for, which may be more than there are (A1).

    `slots` has each step's: "total" for a run that takes both kinds, None if it takes none.
    `moves` has the moves to a point or with `metres`.
    """

    full_used: int
    full_available: int
    short_used: int
    short_available: int
    slots: Mapping[str, Slot | Literal["total"] | None]
    moves: Mapping[str, Reach] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Supply:
    """What a plan asks of a pool or an item, which may be more than there is at the start."""

    asked: float
    available: float


@dataclass(frozen=True, slots=True)
class Spending:
    """The pools (G3) and items (G4) that the plan takes from, by id."""

    pools: Mapping[str, Supply]
    items: Mapping[str, Supply]


@dataclass(frozen=True, slots=True)
class Check:
    """Timeline fills in `concentration`, and Turns `budget`. `spending` needs pools or items."""

    problems: tuple[Problem, ...]
    concentration: Concentration | None = None
    budget: Budget | None = None
    spending: Spending | None = None

    @property
    def breaks_rules(self) -> bool:
        return any(not problem.warning for problem in self.problems)


@dataclass(frozen=True, slots=True)
class Question:
    """Something for the master to decide `about` the step or response with that id."""

    code: QuestionCode
    about: str
