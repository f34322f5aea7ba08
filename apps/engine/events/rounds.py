"""The frame of a round: investments, responses, turns, rulings and the end."""

from dataclasses import dataclass
from typing import Literal

from pydantic import JsonValue

from apps.engine.document.values import TriggerEvent
from apps.engine.events.base import Concealment, Event, Number, Reaction, Tally

EndReason = Literal[
    "shortest",  # T2: the first player was finished; those who were are in `fighters`.
    "min_length",  # T2: a player was finished earlier, at `shortest`.
    "nobody_finished",  # T2: the fallback length.
    "length",  # The master's length.
    "stop_at",  # T3.
]


@dataclass(slots=True, kw_only=True)
class Invested(Event):
    """Timeline. `points` by skill, out of `pool`. If they exceed it, none is `counted` (T6)."""

    code = "invested"
    points: dict[str, int]
    pool: Tally
    counted: bool = True


@dataclass(slots=True, kw_only=True)
class ResponseFired(Event):
    """The trigger came, from the step `cause` of the fighter `by`. It is ready at `reaction.at`."""

    code = "response_fired"
    trigger: TriggerEvent
    reaction: Reaction
    by: str | None = None
    cause: str | None = None


@dataclass(slots=True, kw_only=True)
class TriggerUnnoticed(Event):
    """The first time that a response would have fired, had its fighter noticed.

    Either the attack `cause` is never noticed (T10), or `by` came near under `concealment` (T9).
    """

    code = "trigger_unnoticed"
    trigger: TriggerEvent
    by: str
    cause: str | None = None
    concealment: Concealment | None = None


@dataclass(slots=True, kw_only=True)
class ResponseReady(Event):
    """`under_way` is the fighter's step at that moment. `moves`: its movement now stands."""

    code = "response_ready"
    priority: int = 0
    instead: bool = False
    moves: bool = False
    under_way: str | None = None


@dataclass(slots=True, kw_only=True)
class BecameUnable(Event):
    """Timeline. Out for the rest of the round (T15), by `condition`; None if it is down."""

    code = "became_unable"
    condition: str | None = None


@dataclass(slots=True, kw_only=True)
class RoundEnded(Event):
    """Timeline. `time` is the round's length. Late landings and ticks follow."""

    code = "round_ended"
    reason: EndReason
    shortest: Number | None = None


@dataclass(slots=True, kw_only=True)
class TurnStarted(Event):
    """Turns. The fighter's budget (A1), and the stat's value that gave it this place (H8)."""

    code = "turn_started"
    full: Tally
    short: Tally
    initiative: Tally | None = None


@dataclass(slots=True, kw_only=True)
class RulingApplied(Event):
    """One key of a ruling, with its `value` as the document has it (C10).

    It is about its `step`, else its `response`, else its fighter, else the round. These events
    come first, but a fighter's `after` comes last. `ignored` marks one that can have no effect,
    such as a waiver in PvP (A11) or a forced hit on a step that is no attack (F4).
    """

    code = "ruling_applied"
    key: str
    value: JsonValue
    ignored: bool = False
