"""Amounts that may be formulas, as sums that show how they were worked out (G1)."""

from collections.abc import Callable

from apps.engine import formulas
from apps.engine.common.tallies import tally
from apps.engine.events import Reading, Source, Tally, Term, Working
from apps.engine.formulas import Cup, Name

Reader = Callable[[Name], Reading]


def worked(
    amount: float | str,
    source: Source,
    read: Reader,
    cup: Cup | None = None,
    *,
    name: str | None = None,
    cut: bool = True,
) -> Tally:
    if not isinstance(amount, str):
        return tally((source, amount, name))
    formula = formulas.parse(amount)
    readings = dict(zip(formula.names, map(read, formula.names), strict=True))
    result = formulas.evaluate(formula, {key: each.value for key, each in readings.items()}, cup)
    total = result.total if cut else result.uncut
    working = Working(amount, result.uncut, tuple(readings.values()), result.throws)
    return Tally(total, (Term(source, total, name, working=working),))


def working_of(amount: Tally) -> Working | None:
    """That of an amount that `worked` gave. A plain number has none."""
    return amount.terms[0].working if amount.terms else None
