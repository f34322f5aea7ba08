"""What a derived stat's formula may read (G2)."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from apps.engine.formulas.errors import FormulaError
from apps.engine.formulas.parsing import parse
from apps.engine.formulas.tokens import tokens
from apps.engine.formulas.tree import Dice, Name
from apps.engine.formulas.vocabulary import Vocabulary


def check_derived(text: str, vocabulary: Vocabulary | None = None) -> None:
    """Refuse all but the fighter's stats. With a `vocabulary`, the text is as it was typed."""
    for token in tokens(text, vocabulary):
        value = token.value
        if isinstance(value, Dice) or (
            isinstance(value, Name) and (value.kind != "stat" or value.of_target)
        ):
            raise token.error("only_stats")


def check_no_cycle(derived: Mapping[str, float | str]) -> None:
    inputs = {
        stat: [name.key for name in parse(amount).names]
        for stat, amount in sorted(derived.items())
        if isinstance(amount, str)
    }
    try:
        TopologicalSorter(inputs).prepare()
    except CycleError as cycle:
        raise FormulaError("cycle", fragment=min(cycle.args[1])) from None
