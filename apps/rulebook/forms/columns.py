"""The preview's list for each column of a table, in which the master says what it holds."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from apps.rulebook.spreadsheets.preview import Preview
from apps.sheets import ColumnReading, Meaning

_PREFIX = "column-"


@dataclass(frozen=True)
class ColumnChooser:
    column: ColumnReading
    field_name: str
    value: str
    options: list[tuple[str, str]]
    problem_count: int


def column_choosers(preview: Preview) -> list[ColumnChooser]:
    problems = Counter(problem.column for problem in preview.errors + preview.left_out)
    choosers = []
    for column in preview.reading.columns:
        meaning, labels = Meaning(column.key, column.unit), preview.reading.meanings
        if column.key and meaning not in labels:
            # The heading's own unit, as in "Reaction (ms)".
            labels = labels | {meaning: f"{column.label}, {column.unit}"}
        options = [(_as_value(each), label) for each, label in labels.items()]
        name, count = _PREFIX + column.id, problems[column.letter]
        choosers.append(ColumnChooser(column, name, _as_value(meaning), options, count))
    return choosers


def chosen_meanings(data: Mapping[str, str]) -> dict[str, Meaning]:
    """The reader passes over a column or a key that it doesn't know."""
    return {
        name.removeprefix(_PREFIX): _as_meaning(value)
        for name, value in data.items()
        if name.startswith(_PREFIX)
    }


def _as_value(meaning: Meaning) -> str:
    return f"{meaning.key}:{meaning.unit}" if meaning.key else ""


def _as_meaning(value: str) -> Meaning:
    key, _colon, unit = value.rpartition(":")
    return Meaning(key or None, unit)
