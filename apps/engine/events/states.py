"""Changes to a fighter, who comes first in `fighters`. `step` is the cause, if a step was."""

from dataclasses import dataclass
from typing import Literal

from apps.engine.document.values import Medium
from apps.engine.events.base import Event, Number, Point, Tally, Working

ChargeLoss = Literal["hit", "condition", "unable", "abandoned", "lapsed"]
Ending = Literal["removed", "spent", "expired", "worsened"]


@dataclass(frozen=True, slots=True)
class HealthChange:
    """Damage (negative) or healing, from a step of the fighter `by`, or from a condition.

    Damage is what pools left of it (G3). `heal` is how healing by a formula added up.
    """

    amount: Number
    step: str | None = None
    by: str | None = None
    condition: str | None = None
    heal: Tally | None = None


@dataclass(slots=True, kw_only=True)
class HealthChanged(Event):
    """The `changes` that came together, summed and kept between 0 and the maximum (C6)."""

    code = "health_changed"
    before: Number
    after: Number
    changes: tuple[HealthChange, ...]


@dataclass(slots=True, kw_only=True)
class HealthCapped(Event):
    """The maximum fell below the fighter's health, which fell with it (C6)."""

    code = "health_capped"
    before: Number
    after: Number


@dataclass(slots=True, kw_only=True)
class Fell(Event):
    """Health reached 0 (C8), by `step` (the heaviest blow), a `condition` or its maximum."""

    code = "fell"
    condition: str | None = None


@dataclass(slots=True, kw_only=True)
class ConditionGiven(Event):
    """`rounds` is the duration that now stands; None has no end (C9).

    It `follows` a condition that ended, or stands `instead_of` a lower rung of its ladder (G7).
    """

    code = "condition_given"
    condition: str
    rounds: int | None = None
    follows: str | None = None
    instead_of: str | None = None


@dataclass(slots=True, kw_only=True)
class ConditionResisted(Event):
    """It was not given, since the condition `immune_by` makes the fighter immune (G7)."""

    code = "condition_resisted"
    condition: str
    immune_by: str


@dataclass(slots=True, kw_only=True)
class ConditionTicked(Event):
    """`rounds` are left; None has no end. At 0 a `ConditionEnded` follows (C9)."""

    code = "condition_ticked"
    condition: str
    rounds: int | None = None
    health: Number = 0
    working: Working | None = None


@dataclass(slots=True, kw_only=True)
class ConditionEnded(Event):
    """`removed` by a step (C6), `spent` on a block (C7), `expired` (C9) or `worsened` (G7)."""

    code = "condition_ended"
    condition: str
    cause: Ending


@dataclass(slots=True, kw_only=True)
class Revealed(Event):
    """By starting an attack the fighter gave up its concealment (T9), or stopped being covert."""

    code = "revealed"
    was_covert: bool = False


@dataclass(slots=True, kw_only=True)
class ChargeGained(Event):
    """The fighter now holds `turns` of charge, and the ability needs `preparation` (A8)."""

    code = "charge_gained"
    ability: str
    turns: int
    preparation: int = 0


@dataclass(slots=True, kw_only=True)
class ChargeSpent(Event):
    """Of the `turns` spent, `focus_turns` gave a bonus (A8)."""

    code = "charge_spent"
    ability: str
    turns: int
    focus_turns: int = 0


@dataclass(slots=True, kw_only=True)
class ChargeLost(Event):
    """What broke the charge (A10), with the `step` or `condition` that did, if any."""

    code = "charge_lost"
    ability: str
    turns: int
    cause: ChargeLoss
    condition: str | None = None


@dataclass(slots=True, kw_only=True)
class Moved(Event):
    """Turns. A move of `metres`, out of at most `limit`; None if the master waived it (A6)."""

    code = "moved"
    origin: Point
    to: Point
    metres: Number
    limit: Number | None = None
    medium: Medium = "ground"


@dataclass(slots=True, kw_only=True)
class Teleported(Event):
    """`fell_short` means that the ability's range stopped it before its goal (H5)."""

    code = "teleported"
    origin: Point
    to: Point
    fell_short: bool = False


@dataclass(slots=True, kw_only=True)
class Pushed(Event):
    """The fighter `by` pushed it `metres` away, or pulled it if they are negative (G10)."""

    code = "pushed"
    by: str
    origin: Point
    to: Point
    metres: Number
    working: Working | None = None


@dataclass(slots=True, kw_only=True)
class PathTravelled(Event):
    """The whole round's path of a fighter that moved, for the map.

    `jumps` are the indexes of the `points` that it reached by teleporting.
    """

    code = "path_travelled"
    points: tuple[Point, ...]
    jumps: tuple[int, ...] = ()
