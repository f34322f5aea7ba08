"""From a text file's bytes to its text. General detectors guess badly on files this short."""

import codecs
import re

from django.utils.translation import gettext as _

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
"""Names by codec, for a form to offer. Of equally likely ones, the earlier is taken."""

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SAMPLE_BYTES = 20_000
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f«»“”‘’–—…\xa0]+")
_RUSSIAN_WORD = re.compile(r"[А-ЯЁ]?[а-яё]{2,}|[А-ЯЁ][а-яё]|[А-ЯЁ]{2,}")
_LATIN_WORD = re.compile(r"[A-ZÀÈÉÌÒÙ]?[a-zß-öø-ÿ]*|[A-ZÀÈÉÌÒÙ]+")


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    encoding = encoding or _guess(content)
    try:
        return content.decode(encoding), encoding
    except UnicodeDecodeError as error:
        message = _("This is not %(encoding)s text. Choose another encoding, or save as UTF-8.")
        name = ENCODINGS.get(encoding, encoding)
        row = content.count(b"\n", 0, error.start) + 1
        raise FileError(message % {"encoding": name}, row) from error
    except (LookupError, ValueError) as error:
        message = _("There is no encoding called “%(encoding)s”.")
        raise FileError(message % {"encoding": encoding}) from error


def _guess(content: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return encoding
    # In UTF-16 every second byte of Latin or Cyrillic text is 0 or 4.
    for half, encoding in ((content[1:200:2], "utf-16-le"), (content[0:200:2], "utf-16-be")):
        if (half.count(0) + half.count(4)) * 2 > len(half):
            return encoding
    # UTF-8 with a damaged byte is still UTF-8: an error is better than garbled names.
    readable = content.decode("utf-8", "ignore")
    damaged = len(content) - len(readable.encode())
    if len(readable.encode()) - len(readable) >= damaged:
        return "utf-8"
    sample = b"\n".join(line for line in content.splitlines() if not line.isascii())
    legacy = (encoding for encoding in ENCODINGS if not encoding.startswith("utf"))
    return max(legacy, key=lambda each: _likelihood(sample[:_SAMPLE_BYTES].decode(each, "replace")))


def _likelihood(text: str) -> int:
    score = 0
    for word in _WORD.findall(text):
        accented = [letter for letter in word if not letter.isascii()]
        if _RUSSIAN_WORD.fullmatch(word):
            score += sum(1 + (letter in "оеаинтсрвл") for letter in word)
        elif _LATIN_WORD.fullmatch(word) and len(accented) * 2 <= len(word) + 1:
            score += sum(1 + 2 * (letter.lower() in "àèéìòù") for letter in accented)
        else:
            score -= len(accented)
    return score
