"""The course of a step.

Every declared step ends in one `StepDone`, `StepFailed` or `StepCancelled`, or, for an attack
that was made, in an `AttackLanded` for each blow (`AttackFoundNobody` if there was none).
"""

from dataclasses import dataclass
from typing import Literal

from apps.engine.document.values import Slot
from apps.engine.events.base import Event, Number, Tally

Why = Literal[
    "ruling",
    "out_of_time",
    "no_concentration",
    "no_slot",
    "out_of_range",
    "not_triggered",
    "replaced",
    "interrupted",
    "unable",
    "target_down",
    "forbidden",
    "unprepared",
    "conflict",
    "no_uses",
    "cooling_down",
    "no_item",
    "no_resource",
    "not_commanded",
]


@dataclass(slots=True, kw_only=True)
class StepEvent(Event):
    """`use` is the ability or built-in step. `target` is the real one, after any ruling."""

    use: str
    target: str | None = None


@dataclass(slots=True, kw_only=True)
class StepStarted(StepEvent):
    """Timeline. It is due to finish at `ends`, and paid `cost` points, leaving `points_left`."""

    code = "step_started"
    ends: Number
    cost: Number
    points_left: Number


@dataclass(slots=True, kw_only=True)
class SlotTaken(StepEvent):
    """Turns. `slot` is "total" for a run that takes both kinds, and None for a waived step."""

    code = "slot_taken"
    slot: Slot | Literal["total"] | None
    full_left: int
    short_left: int


@dataclass(slots=True, kw_only=True)
class StepDone(StepEvent):
    """A step that is no attack was carried out. Its effects follow as events of their own.

    `heal` is how its healing adds up. `ended_by` is the response that cut a wait short (T12).
    """

    code = "step_done"
    heal: Tally | None = None
    ended_by: str | None = None


@dataclass(slots=True, kw_only=True)
class StepFailed(StepEvent):
    """The master made a step that is no attack fail (C10)."""

    code = "step_failed"


@dataclass(slots=True, kw_only=True)
class StepCancelled(StepEvent):
    """A step was lost. `started` is when it began, if it did. The rest depends on `why`:

    no_concentration   `needed` points, `available` points
    no_slot            `needed` and `available` slots of the kind in `slot`
    out_of_range       `needed` is the distance, `available` the range
    unprepared         `needed` and `available` turns of charge
    no_uses            `available` is the uses per fight, all spent
    cooling_down       `needed` is the rounds left
    out_of_time        `needed` is when it would have finished, if it started
    forbidden          `condition` forbids `tag`
    unable             `condition` incapacitates; None if the fighter is down
    interrupted        `by` is the step that cut in
    conflict           `by` is the earlier step
    replaced           `by` is the response
    no_item            `needed` of `item`, and `available`; if that is enough, it is not in hand
    no_resource        `needed` and `available` in `pool`
    not_commanded      `by` is the fighter that it obeys
    """

    code = "step_cancelled"
    why: Why
    started: Number | None = None
    needed: Number | None = None
    available: Number | None = None
    slot: Slot | None = None
    condition: str | None = None
    tag: str | None = None
    by: str | None = None
    pool: str | None = None
    item: str | None = None


@dataclass(slots=True, kw_only=True)
class FallbackTaken(StepEvent):
    """The step goes to `target`, since `instead_of` is down (H6)."""

    code = "fallback_taken"
    instead_of: str


@dataclass(slots=True, kw_only=True)
class TargetSkipped(StepEvent):
    """The step goes on without `target`, one of its further targets (H3)."""

    code = "target_skipped"
    why: Literal["target_down", "out_of_range", "too_many"]


@dataclass(slots=True, kw_only=True)
class UseCounted(StepEvent):
    """A limited ability was used: `uses_left` in this fight, and `cooldown` rounds to wait (H5)."""

    code = "use_counted"
    uses_left: int | None = None
    cooldown: int | None = None
