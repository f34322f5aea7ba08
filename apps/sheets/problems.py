from dataclasses import dataclass
from string import ascii_uppercase

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from apps.sheets import limits


@dataclass(frozen=True)
class Problem:
    """A translated error. `row` and `column` are as a spreadsheet shows them: 7 and "C"."""

    message: str
    row: int | None = None
    column: str = ""
    heading: str = ""
    is_whole_row: bool = False
    """Whether leaving it out means leaving out its row, and not the cell alone."""

    def __str__(self) -> str:
        if not self.row:
            return self.message
        if not self.column:
            return _("Row %(row)s: %(message)s") % {"row": self.row, "message": self.message}
        column = f"{self.column} ({self.heading})" if self.heading else self.column
        place = {"row": self.row, "column": column, "message": self.message}
        return _("Row %(row)s, column %(column)s: %(message)s") % place


class FileError(Exception):
    """Nothing can be read from the file."""

    def __init__(self, message: str, row: int | None = None) -> None:
        super().__init__(message)
        self.problem = Problem(message, row)


class CellError(Exception):
    """A cell can't be read. The message is translated, and says why."""


def too_many_cells() -> FileError:
    message = _("The table is too large: it can have %(rows)s rows and %(columns)s columns.")
    return FileError(message % {"rows": limits.MAX_ROWS, "columns": limits.MAX_COLUMNS})


def too_large_workbook() -> FileError:
    message = _("The workbook holds too much. Save the one sheet that you need as CSV.")
    return FileError(message)


def column_letter(index: int) -> str:
    higher, last = divmod(index, len(ascii_uppercase))
    return (column_letter(higher - 1) if higher else "") + ascii_uppercase[last]


def excerpt(text: str) -> str:
    return Truncator(" ".join(text.split())).chars(40, truncate="…")
