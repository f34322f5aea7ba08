"""Rulings on a step that came to nothing, as the round turned out (C10)."""

from collections import defaultdict
from collections.abc import Iterator

from apps.engine import Outcome
from apps.engine.document import RoundDocument
from apps.engine.events import AttackLanded
from apps.engine.outcome.steps import StepOutcome


def idle_rulings(document: RoundDocument, outcome: Outcome) -> dict[str, list[str]]:
    """Their keys, by step. The engine itself marks those that could never have had an effect."""
    blows = defaultdict(list)
    for blow in outcome.events_of(AttackLanded):
        blows[blow.step].append(blow)
    idle = {}
    for step, ruling in sorted(document.rulings.steps.items()):
        if step not in outcome.steps:
            continue
        unused = _unused_keys(outcome.steps[step], blows[step])
        if keys := [key for key in unused if _is_given(key, getattr(ruling, key))]:
            idle[step] = keys
    return idle


def _unused_keys(played: StepOutcome, blows: list[AttackLanded]) -> Iterator[str]:
    compared = [blow for blow in blows if blow.decided_by == "comparison"]
    if not blows and played.outcome != "failed" and played.why != "ruling":
        yield "outcome"
    if not any(blow.outcome == "hit" for blow in blows):
        yield "damage"
    if not compared:
        yield "accuracy"
    if not any(blow.defended for blow in compared):
        yield "evasion"


def _is_given(key: str, value: object) -> bool:
    """No damage is a ruling, while adding nothing is none. A cancelled step is as it was ruled."""
    return value is not None if key == "damage" else bool(value) and value != "cancelled"
