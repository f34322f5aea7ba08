"""Rulings on a step that came to nothing, as the round turned out (C10, G12)."""

from collections import defaultdict
from collections.abc import Iterator

from apps.engine import Outcome
from apps.engine.document import RoundDocument, StepRuling
from apps.engine.events import AttackLanded
from apps.engine.outcome.steps import StepOutcome
from apps.reports.ruling_keys import single_keys, split_key

# In the order in which the desk asks about them.
MAY_BE_IDLE = ("outcome", "damage", "accuracy", "evasion", "factor", "rolls", "blows")


def idle_rulings(document: RoundDocument, outcome: Outcome) -> dict[str, list[str]]:
    """Their keys, by step. The engine itself marks those that could never have had an effect."""
    blows = defaultdict(list)
    for blow in outcome.events_of(AttackLanded):
        blows[blow.step].append(blow)
    idle = {}
    for step, ruling in sorted(document.rulings.steps.items()):
        if step not in outcome.steps:
            continue
        played = outcome.steps[step]
        if keys := [key for key in _given(ruling) if _is_idle(key, ruling, played, blows[step])]:
            idle[step] = keys
    return idle


def _given(ruling: StepRuling) -> Iterator[str]:
    """No damage is a ruling, while adding nothing is none. A cancelled step is as it was ruled."""
    given = ruling.model_dump(mode="json", include=set(MAY_BE_IDLE), exclude_defaults=True)
    for name in MAY_BE_IDLE:
        if given.get(name, "cancelled") != "cancelled":
            yield from (key for key, _value in single_keys(name, given[name]))


def _is_idle(key: str, ruling: StepRuling, played: StepOutcome, blows: list[AttackLanded]) -> bool:
    if not blows and key == "outcome":
        return played.outcome != "failed" and played.why != "ruling"
    aim, name = split_key(key)
    if not blows and name == "rolls.heal":
        return played.outcome != "done"
    picked = [blow for blow in blows if aim.picks(blow.target, blow.blow)]
    return not any(_bears_on(name, blow, ruling) for blow in picked)


def _bears_on(name: str, blow: AttackLanded, ruling: StepRuling) -> bool:
    is_compared = blow.decided_by == "comparison"
    match name:
        case "damage":
            return blow.damage is not None
        case "factor" | "rolls.damage":
            is_fixed = ruling.for_blow(blow.target, blow.blow).damage is not None
            return blow.damage is not None and not is_fixed
        case "degree":
            return blow.degree_ruled
        case "accuracy" | "rolls.attack" | "rolls.accuracy":
            return is_compared
        case "evasion" | "rolls.against":
            return is_compared and blow.defended
        case "rolls.heal":
            return blow.heal is not None
    return True
