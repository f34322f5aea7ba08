"""What a master may say about a table, where the reader would otherwise work it out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

NO_HEADINGS = 0


class Meaning(NamedTuple):
    """What a column holds, and the unit of its bare numbers. With no key it is ignored."""

    key: str | None = None
    unit: str = ""


@dataclass(frozen=True, kw_only=True)
class Choices:
    worksheet: str = ""
    heading_row: int | None = None
    """As a spreadsheet numbers it, or `NO_HEADINGS`."""
    meanings: Mapping[str, Meaning] = field(default_factory=dict)
    """By `ColumnReading.id`."""
    is_bestiary: bool = False
    """Whether a character is a non-player one, unless its row says otherwise."""
    leaves_out_unreadable: bool = False


NO_CHOICES = Choices()
