"""Changes to the pools (G3) and items (G4) of the fighter who comes first in `fighters`."""

from dataclasses import dataclass
from typing import Literal

from apps.engine.events.base import Event, Number, Working

PoolCause = Literal[
    "cost",
    "spend",  # The further amount that the player chose.
    "restored",  # Or drained, if it is negative.
    "absorbed",  # Of the damage of the step's `blow`.
    "recovery",
    "capped",  # The maximum fell (C6).
]


@dataclass(frozen=True, slots=True)
class PoolChange:
    """A gain or (negative) a loss, by a step of the fighter `by` if a step brought it."""

    cause: PoolCause
    amount: Number
    step: str | None = None
    by: str | None = None
    blow: int = 1
    working: Working | None = None


@dataclass(slots=True, kw_only=True)
class PoolChanged(Event):
    """The `changes` that came together, summed and kept between 0 and the `maximum`."""

    code = "pool_changed"
    pool: str
    before: Number
    after: Number
    maximum: Number
    changes: tuple[PoolChange, ...]


@dataclass(slots=True, kw_only=True)
class ItemConsumed(Event):
    code = "item_consumed"
    item: str
    count: int
    left: int


@dataclass(slots=True, kw_only=True)
class ItemsReadied(Event):
    """`items` were taken in hand, and those `put_away` made room. Either may be empty."""

    code = "items_readied"
    items: tuple[str, ...] = ()
    put_away: tuple[str, ...] = ()


@dataclass(slots=True, kw_only=True)
class ItemHandedOver(Event):
    """The fighter gave one to the fighter `to`, and has so many `left`."""

    code = "item_handed_over"
    item: str
    to: str
    left: int


@dataclass(slots=True, kw_only=True)
class Disarmed(Event):
    """`items` left the fighter's hands. It still has them."""

    code = "disarmed"
    items: tuple[str, ...]
