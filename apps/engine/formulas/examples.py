"""What a formula may come to, for a form to show beside it."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from apps.engine import limits
from apps.engine.formulas.evaluating import OPERATIONS, as_fraction, exact_value, total_of
from apps.engine.formulas.tree import Dice, Formula, Name, Node, Operation


@dataclass(frozen=True, slots=True)
class Example:
    """`usual` is the result when all dice come up about their mean."""

    least: float
    usual: float
    most: float


def example(formula: Formula, values: Mapping[Name, float]) -> Example:
    """The bounds are exact, unless dice in a divisor can fall on either side of 0."""
    usual = exact_value(formula.root, values, _mean)
    least, most = _bounds(formula.root, values)
    usual = max(least, min(usual, most))
    return Example(*(total_of(formula, each) for each in (least, usual, most)))


def _mean(dice: Dice) -> Fraction:
    """Dice in order of size lie about evenly spread, so those kept are the outer ones of these."""
    ranks = range(1, dice.count + 1)
    kept = ranks[-dice.counted :] if dice.keeps == "kh" else ranks[: dice.counted]
    mean = Fraction(dice.sides * sum(kept), dice.count + 1) + Fraction(len(kept), 2)
    if dice.explodes and dice.sides > 1:
        return mean * dice.sides / (dice.sides - 1)
    return mean


def _bounds(node: Node, values: Mapping[Name, float]) -> tuple[Fraction, Fraction]:
    match node:
        case Operation():
            results = _extremes(node.operator, [_bounds(each, values) for each in node.operands])
            return min(results), max(results)
        case Dice():
            runs = 1 + limits.MAX_REROLLS * node.explodes
            least = runs if node.sides == 1 else 1
            return Fraction(node.counted * least), Fraction(node.counted * node.sides * runs)
        case Name():
            return as_fraction(values[node]), as_fraction(values[node])
    return node, node


def _extremes(operator: str, bounds: list[tuple[Fraction, Fraction]]) -> list[Fraction]:
    operate = OPERATIONS[operator]
    if operator in ("min", "max"):
        return [operate(*ends) for ends in zip(*bounds, strict=True)]
    candidates = [list(each) for each in bounds]
    if operator == "/":
        least, most = bounds[1]
        candidates[1] += [Fraction(each) for each in (-1, 0, 1) if least <= each <= most]
    return [operate(*operands) for operands in itertools.product(*candidates)]
