"""Cutting text into words, numbers and marks, each folded for comparing."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from apps.reader.reading import Span

INVISIBLE = "\u2060"
_UNSEEN = "\u00ad\u034f\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
_LETTER = r"[^\W\d_]"
WORD = rf"{_LETTER}(?>(?:[{_UNSEEN}\u0300-\u036f]*+{_LETTER}|[\u0300-\u036f])*)"
ARROW = r"(?:--?|==?|[—–])>|[→⇒⟶➔➜➝➡►▶]"
_TOKEN = re.compile(
    rf"(?P<word>{WORD})"
    r"|(?P<number>[0-9]++(?:[.,][0-9]{1,2}(?![0-9]))?)"
    rf"|(?P<arrow>{ARROW})"
    r"|(?P<dash>[—–]|(?<!\w)-|-(?!\w))"
    r"|[.!?…;|/,:()+×>]"
)
_UNSEEN_OR_ACCENT = re.compile(rf"[{_UNSEEN}\u0300\u0301]|(?<=[a-zA-ZеЕ])[\u0300-\u036f]")
_LATIN_TWINS, _CYRILLIC_TWINS = "aceopxykABCEHKMOPTXY", "асеорхукАВСЕНКМОРТХУ"
_TO_CYRILLIC = str.maketrans(_LATIN_TWINS, _CYRILLIC_TWINS)
_TO_LATIN = str.maketrans(_CYRILLIC_TWINS + "іІѕјοΟ", _LATIN_TWINS + "iIsjoO")
_CYRILLIC = re.compile("[а-яА-Я]")
_LATIN = re.compile("[a-zA-Z]")
_LONGEST_WORD = 40
_LONGEST_NUMBER = 6


class Word(NamedTuple):
    """A word, a number or a mark. Every arrow is "→", and every dash "—"."""

    text: str
    span: Span
    is_capital: bool = False
    follows_hyphen: bool = False

    @property
    def is_mark(self) -> bool:
        return not self.text[0].isalnum()

    @property
    def number(self) -> float | None:
        is_number = "0" <= self.text[0] <= "9" and len(self.text) <= _LONGEST_NUMBER
        return float(self.text.replace(",", ".")) if is_number and self.text.isascii() else None


def words_in(text: str, span: Span | None = None) -> Iterator[Word]:
    start, end = span or (0, len(text))
    for match in _TOKEN.finditer(text, start, end):
        typed, place = match.group(), Span(*match.span())
        if match.lastgroup == "word":
            after_hyphen = text[max(place.start - 2, 0) : place.start].lstrip().find("-") == 1
            yield Word(fold(typed), place, typed[0].isupper(), after_hyphen)
        else:
            yield Word({"arrow": "→", "dash": "—"}.get(match.lastgroup or "", typed), place)


def fold(word: str) -> str:
    """In lower case and one alphabet, without accents or invisible characters."""
    bare = _UNSEEN_OR_ACCENT.sub("", word)[:_LONGEST_WORD]
    bare = _UNSEEN_OR_ACCENT.sub("", unicodedata.normalize("NFKD", bare))
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFC", bare)))
    return _in_one_alphabet(letters).casefold() or "_"


def is_russian(word: str) -> bool:
    return bool(_CYRILLIC.match(word))


def _in_one_alphabet(word: str) -> str:
    if word.isascii() or not _LATIN.search(word):
        return word
    as_cyrillic, as_latin = word.translate(_TO_CYRILLIC), word.translate(_TO_LATIN)
    if _LATIN.search(as_cyrillic):
        return as_latin
    is_mostly_latin = len(_LATIN.findall(word)) > len(_CYRILLIC.findall(word))
    return as_latin if is_mostly_latin and as_latin.isascii() else as_cyrillic
