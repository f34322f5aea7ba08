"""Amounts that may be formulas (G1): a plain number, or a string that parses."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, PlainSerializer, PlainValidator, TypeAdapter

from apps.engine import formulas
from apps.engine.document.values import Amount, Number
from apps.engine.numbers import as_written


@dataclass(frozen=True)
class MayBeFormula:
    """Marks an amount whose stats and pools `apps.engine.references` should find."""


def _formula_or(number: Any) -> PlainValidator:
    """A union would report every fault twice, once for each of its kinds."""
    read_number: Callable[[object], float] = TypeAdapter(number).validate_python

    def read(value: object) -> float | str:
        if not isinstance(value, str):
            return read_number(value)
        formulas.parse(value)
        return value

    return PlainValidator(read, json_schema_input_type=number | str)


def _written(amount: float | str) -> float | str:
    return amount if isinstance(amount, str) else as_written(amount)


def _of_stats_alone(amount: float | str) -> float | str:
    if isinstance(amount, str):
        formulas.check_derived(amount)
    return amount


_WRITTEN = PlainSerializer(_written, return_type=Any)

NumberOrFormula = Annotated[float | str, _formula_or(Number), _WRITTEN, MayBeFormula()]
AmountOrFormula = Annotated[float | str, _formula_or(Amount), _WRITTEN, MayBeFormula()]
Derivation = Annotated[NumberOrFormula, AfterValidator(_of_stats_alone)]
