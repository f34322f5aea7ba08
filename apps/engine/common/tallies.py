"""Sums that remember where each part came from."""

from collections.abc import Iterable

from apps.engine.events import Source, Tally, Term
from apps.engine.numbers import tidy

Part = tuple[Source, float, str | None]
"""A source, an amount, and the name of the condition, pace, stat or dice."""

NOTHING = Tally(0)


def tally(parts: Iterable[Part], start: Tally = NOTHING) -> Tally:
    terms = [Term(source, tidy(amount), name) for source, amount, name in parts if amount]
    if not terms:
        return start
    total = start.total
    for term in terms:
        total += term.amount
    return Tally(tidy(total), (*start.terms, *terms))


def at_least(floor: float, value: Tally) -> Tally:
    return value if value.total >= floor else Tally(floor, value.terms)
