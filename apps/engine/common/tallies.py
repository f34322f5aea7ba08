"""Sums that remember where each part came from."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from apps.engine.events import Source, Tally, Term
from apps.engine.numbers import round_down, tidy, within_limit

Addend = tuple[Source, float, str | None]
"""A source, an amount, and the name of the condition, pace, stat or dice."""

NOTHING = Tally(0)


@lru_cache(maxsize=1024)
def tally(*parts: Addend) -> Tally:
    """Cached, since fighters and steps share the same few numbers."""
    return add(NOTHING, parts)


def add(start: Tally, parts: Iterable[Addend]) -> Tally:
    total, terms = start.total, start.terms
    for source, amount, name in parts:
        if amount:
            term = Term(source, tidy(amount), name)
            total += term.amount
            terms += (term,)
    return start if terms is start.terms else Tally(tidy(total), terms)


def joined(first: Tally, second: Tally) -> Tally:
    if not second.terms:
        return first
    return Tally(tidy(first.total + second.total), first.terms + second.terms)


def multiplied(start: Tally, factors: Sequence[Addend], *, whole: bool = False) -> Tally:
    """If it must be `whole`, the product is rounded down once, with the last factor."""
    product, total, terms = start.total, start.total, start.terms
    for number, (source, factor, name) in enumerate(factors, start=1):
        product = within_limit(product * factor)
        reached = round_down(product) if whole and number == len(factors) else tidy(product)
        terms += (Term(source, tidy(reached - total), name, factor=tidy(factor)),)
        total = reached
    return Tally(total, terms)


def at_least(floor: float, value: Tally) -> Tally:
    return value if value.total >= floor else Tally(floor, value.terms)
