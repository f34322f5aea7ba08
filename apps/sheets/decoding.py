"""From a text file's bytes to its text."""

import chardet
from django.utils.translation import gettext as _

from apps.sheets.grids import last_row_number
from apps.sheets.limits import MAX_BYTES
from apps.sheets.problems import FileError

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "koi8-r": "KOI8-R",
    "cp866": "DOS 866",
    "mac-cyrillic": "Mac Cyrillic",
    "mac-roman": "Mac Roman",
    "cp850": "DOS 850",
}
"""Names by codec, for a form to offer."""

_DETECTED = (*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32")


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    encoding = encoding or _detect(content)
    try:
        return content.decode(encoding), encoding
    except UnicodeDecodeError as error:
        message = _("This is not %(encoding)s text. Choose another encoding, or save as UTF-8.")
        name = ENCODINGS.get(encoding, encoding)
        row = last_row_number(error.object[: error.start].decode(encoding, "replace"))
        raise FileError(message % {"encoding": name}, row) from error
    except (LookupError, ValueError) as error:
        message = _("There is no encoding called “%(encoding)s”.")
        raise FileError(message % {"encoding": encoding}) from error


def _detect(content: bytes) -> str:
    found = chardet.detect(
        content, include_encodings=_DETECTED, compat_names=False, max_bytes=MAX_BYTES
    )
    if found["encoding"] is None:
        raise FileError(_("This is not a table. Give a CSV, XLSX or ODS file."))
    return found["encoding"]
