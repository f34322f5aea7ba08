"""Each step's outcome. It is read from the events, so no outcome can go unexplained."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from apps.engine.document.values import Model
from apps.engine.events import (
    AttackFoundNobody,
    AttackLanded,
    BlowOutcome,
    Countered,
    Event,
    StepCancelled,
    StepDone,
    StepFailed,
    StepStarted,
    Why,
)
from apps.engine.events.base import Number
from apps.engine.numbers import tidy

_Fields = dict[str, Any]


class Blow(Model):
    target: str
    outcome: BlowOutcome
    defended: bool
    accuracy: Number
    evasion: Number
    damage: Number
    degree: str | None = None


class StepOutcome(Model):
    """The numbers are those of an attack that landed. Only one of several blows has `blows`.

    A defence that struck back has the id of its `counter`, which is among the steps too.
    """

    outcome: BlowOutcome | Literal["done", "failed", "cancelled"]
    why: Why | None = None
    start: Number | None = None
    end: Number | None = None
    defended: bool | None = None
    accuracy: Number | None = None
    evasion: Number | None = None
    damage: Number | None = None
    degree: str | None = None
    blows: tuple[Blow, ...] = ()
    counter: str | None = None


def step_outcomes(events: Iterable[Event]) -> dict[str, StepOutcome]:
    entries: defaultdict[str, _Fields] = defaultdict(dict)
    blows: defaultdict[str, list[AttackLanded]] = defaultdict(list)
    for event in events:
        if event.step is None:
            continue
        if isinstance(event, AttackLanded):
            blows[event.step].append(event)
        elif fields := _fields(event):
            entries[event.step].update(fields)
    for step, landed in blows.items():
        entries[step].update(_attack(landed))
    return {step: StepOutcome(**fields) for step, fields in entries.items()}


def _fields(event: Event) -> _Fields | None:
    match event:
        case StepStarted():
            return {"start": event.time}
        case StepCancelled():
            return {"outcome": "cancelled", "why": event.why}
        case StepDone():
            return {"outcome": "done", **_end(event)}
        case StepFailed():
            return {"outcome": "failed", **_end(event)}
        case Countered():
            return {"counter": event.counter}
        case AttackFoundNobody():
            return {"outcome": "miss", "damage": 0, "blows": [], **_end(event)}
    return None


def _attack(blows: Sequence[AttackLanded]) -> _Fields:
    """Of several blows, the first with the best outcome stands for all, but damage is summed."""
    best = min(blows, key=lambda blow: ("hit", "blocked", "miss").index(blow.outcome))
    entry = {**_blow(best), **_end(best)}
    if len(blows) > 1:
        entry["blows"] = [{"target": blow.target, **_blow(blow)} for blow in blows]
        entry["damage"] = tidy(sum(blow["damage"] for blow in entry["blows"]))
    return entry


def _blow(blow: AttackLanded) -> _Fields:
    return {
        "outcome": blow.outcome,
        "defended": blow.defended,
        "accuracy": blow.accuracy.total,
        "evasion": blow.evasion.total,
        "damage": blow.damage.total if blow.damage else 0,
        **({"degree": blow.degree} if blow.degree else {}),
    }


def _end(event: Event) -> _Fields:
    return {} if event.time is None else {"end": event.time}
