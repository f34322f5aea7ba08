"""Working a formula out, exactly."""

import math
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from apps.engine import limits
from apps.engine.formulas.throwing import Cup, Throw
from apps.engine.formulas.tree import Dice, Formula, Name, Node, Operation
from apps.engine.numbers import tidy

_LIMIT = Fraction(limits.MAX_NUMBER)

OPERATIONS: Mapping[str, Callable[..., Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda dividend, divisor: dividend / divisor if divisor else Fraction(0),
    "negate": operator.neg,
    "min": min,
    "max": max,
    "floor": lambda value: Fraction(math.floor(value)),
    "ceil": lambda value: Fraction(math.ceil(value)),
}


@dataclass(frozen=True, slots=True)
class Result:
    """`total` is what the formula gives, and `uncut` what it was before it was made whole."""

    total: float
    uncut: float
    throws: tuple[Throw, ...]


def evaluate(formula: Formula, values: Mapping[Name, float], cup: Cup | None = None) -> Result:
    """`values` has each of the formula's `names`. Only one without dice needs no `cup`."""
    throws: list[Throw] = []

    def thrown(dice: Dice) -> Fraction:
        if cup is None:
            raise ValueError("a formula with dice needs a cup")
        throws.append(cup.throw(dice))
        return Fraction(throws[-1].total)

    value = exact_value(formula.root, values, thrown)
    return Result(total_of(formula, value), tidy(float(_limited(value))), tuple(throws))


def exact_value(
    node: Node, values: Mapping[Name, float], thrown: Callable[[Dice], Fraction]
) -> Fraction:
    match node:
        case Operation():
            operands = [exact_value(each, values, thrown) for each in node.operands]
            return OPERATIONS[node.operator](*operands)
        case Dice():
            return thrown(node)
        case Name():
            return as_fraction(values[node])
    return node


def as_fraction(value: float) -> Fraction:
    """By way of its digits, since the float 0.1 is not quite a tenth."""
    return Fraction(str(value))


def total_of(formula: Formula, value: Fraction) -> float:
    return tidy(float(_limited(value))) if formula.is_plain else math.trunc(_limited(value))


def _limited(value: Fraction) -> Fraction:
    return max(-_LIMIT, min(value, _LIMIT))
