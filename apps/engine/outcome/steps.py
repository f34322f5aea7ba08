"""Each step's entry. It is read from the events, so no outcome can go unexplained."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from apps.engine.events import (
    AttackFoundNobody,
    AttackLanded,
    Event,
    StepCancelled,
    StepDone,
    StepFailed,
    StepStarted,
)
from apps.engine.numbers import tidy

Entry = dict[str, Any]


def step_entries(events: Iterable[Event]) -> dict[str, Entry]:
    entries: defaultdict[str, Entry] = defaultdict(dict)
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
    return dict(entries)


def _fields(event: Event) -> Entry | None:
    match event:
        case StepStarted():
            return {"start": event.time}
        case StepCancelled():
            return {"outcome": "cancelled", "why": event.why}
        case StepDone():
            return {"outcome": "done", **_end(event)}
        case StepFailed():
            return {"outcome": "failed", **_end(event)}
        case AttackFoundNobody():
            return {"outcome": "miss", "damage": 0, "blows": [], **_end(event)}
    return None


def _attack(blows: Sequence[AttackLanded]) -> Entry:
    """Of several blows, the first with the best outcome stands for all, but damage is summed."""
    best = min(blows, key=lambda blow: ("hit", "blocked", "miss").index(blow.outcome))
    entry = {**_blow(best), **_end(best)}
    if len(blows) > 1:
        entry["blows"] = [{"target": blow.target, **_blow(blow)} for blow in blows]
        entry["damage"] = tidy(sum(blow["damage"] for blow in entry["blows"]))
    return entry


def _blow(blow: AttackLanded) -> Entry:
    return {
        "outcome": blow.outcome,
        "defended": blow.defended,
        "accuracy": blow.accuracy.total,
        "evasion": blow.evasion.total,
        "damage": blow.damage.total if blow.damage else 0,
    }


def _end(event: Event) -> Entry:
    return {} if event.time is None else {"end": event.time}
