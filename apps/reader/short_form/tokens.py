"""Cutting a short form into its entries, and each entry into tokens."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from apps.reader.reading import Span
from apps.reader.words import ARROW, WORD, Word, fold

_DIGITS = "[0-9]{1,9}"
_SIGN = "[-−–+]?"
_DOTTED = rf"{_SIGN}{_DIGITS}(?:\.{_DIGITS})?"
_NUMBER = rf"{_DIGITS}(?:[.,]{_DIGITS})?"
_TOKEN = re.compile(
    rf"(?P<point>\( *(?:{_SIGN}{_NUMBER} *; *{_SIGN}{_NUMBER}|{_DOTTED} *, *{_DOTTED}) *\))"
    rf"|(?P<word>{WORD})"
    rf"|(?P<number>(?:(?<!\w)[-−–])?{_NUMBER})"
    rf"|(?P<arrow>{ARROW}|>+|[—–]|(?<!\w)-+(?!\w))"
    r"|(?P<back>←|<--?|<=)"
    r"|(?P<feet>(?<=[0-9])['’′](?!\w))"
    r"|(?P<quote>[“«„\"])"
    r"|[(),;#№×+\n\r]"
)
_CLOSERS = {"“": "”", "«": "»", "„": "“", '"': '"'}
_QUOTE_MARKS = {opener: re.compile(f"[{opener}{closer}]") for opener, closer in _CLOSERS.items()}
_NUMBERING = re.compile(r"[0-9]{1,2}\)")
# Inside an entry these could mean something else, as "Rat 2." and "Sword #2" do.
_OPENING_NUMBERING = re.compile(
    r"[0-9]{1,2}(?:[)°º]|[.:/](?![0-9])| [-–—] )|\([0-9]{1,2}\)|[#№] ?[0-9]{1,2}[.)]?"
    r"|[a-zа-я]\)|(?:I{1,3}|IV|VI{0,3})[.)]|[①-⑳]"
)
_PLAIN_NAME = re.compile(r"[^\W_]+(?:[ '’-][^\W_]+)*")
_SPELLINGS = {"arrow": "→", "back": "←"}

Kind = Literal["word", "number", "point", "quote", "name", "mark"]


class Token(NamedTuple):
    """A word's `text` is folded, and a quotation's is as it was typed between its marks.

    A "name" is one of the fight's that holds signs, typed just as it is written.
    """

    kind: Kind
    text: str
    span: Span

    @property
    def numbers(self) -> list[float]:
        """A number's one, or a point's two."""
        parts = self.text.strip("()").split(";" if ";" in self.text else ",")
        digits = parts if self.kind == "point" else [self.text]
        numbers = (float(re.sub("[−–]", "-", each).replace(",", ".")) for each in digits)
        return [int(number) if number.is_integer() else number for number in numbers]

    @property
    def word(self) -> Word:
        return Word(self.text, self.span, is_capital=True)


Tokens = tuple[Token, ...]


def is_plain(name: str) -> bool:
    return bool(_PLAIN_NAME.fullmatch(name))


def odd_names_among(names: Iterable[str]) -> re.Pattern[str] | None:
    """Finds those that would fall apart, or end their entry: `Rat (big)`, `Fire; Ice`, `🔥`."""
    odd = {" ".join(name.split()) for name in names if not is_plain(name)} - {""}
    patterns = (
        r"(?<!\w)" * name[0].isalnum()
        + r"[^\S\n]+".join(map(re.escape, name.split()))
        + r"(?!\w)" * name[-1].isalnum()
        for name in sorted(odd, key=lambda name: (-len(name), name))
    )
    return re.compile("|".join(patterns), re.IGNORECASE) if odd else None


def tokens_in(
    text: str, span: Span | None = None, odd_names: re.Pattern[str] | None = None
) -> Iterator[Token]:
    """Colons, full stops and other marks that carry no sense are left out."""
    position, end = span or (0, len(text))
    odd = odd_names and odd_names.search(text, position, end)
    while True:
        if odd_names and odd and odd.start() < position:
            odd = odd_names.search(text, position, end)
        match = _TOKEN.search(text, position, odd.start() if odd else end) or odd
        if match is None:
            return
        typed, place = match.group(), Span(*match.span())
        match match.lastgroup:
            case _ if match is odd:
                yield Token("name", " ".join(typed.split()), place)
            case "quote":
                closed_at = _closing_mark(text, place.start, end)
                place = Span(place.start, min(closed_at + 1, end))
                yield Token("quote", " ".join(text[place.start + 1 : closed_at].split()), place)
            case "word":
                yield Token("word", fold(typed), place)
            case "feet":
                yield Token("word", "ft", place)
            case "number":
                yield Token("number", typed, place)
            case "point":
                yield Token("point", typed, place)
            case mark:
                yield Token("mark", _SPELLINGS.get(mark or "", typed.replace("№", "#")), place)
        position = place.end


def entries_in(text: str, span: Span, odd_names: re.Pattern[str] | None) -> Iterator[Tokens]:
    """An entry ends with its line, at a semicolon, or where the next one's number stands."""
    entry: list[Token] = []
    depth = skipped_to = 0
    for token in tokens_in(text, span, odd_names):
        mark = token.text if token.kind == "mark" else ""
        if token.span.start < skipped_to or (mark == "→" and not entry):
            continue
        can_number = token.kind != "name" and not depth
        pattern = _NUMBERING if entry else _OPENING_NUMBERING
        numbering = pattern.match(text, token.span.start, span.end) if can_number else None
        if numbering or mark in ("\n", "\r") or (mark == ";" and not depth):
            yield from _trimmed(entry)
            entry, depth, skipped_to = [], 0, numbering.end() if numbering else 0
        else:
            depth = max(0, depth + (mark == "(") - (mark == ")"))
            entry.append(token)
    yield from _trimmed(entry)


def _trimmed(entry: list[Token]) -> Iterator[Tokens]:
    while entry and entry[-1][:2] == ("mark", ","):
        entry.pop()
    if entry:
        yield tuple(entry)


def _closing_mark(text: str, start: int, end: int) -> int:
    """A quotation may hold others. One that is never closed runs to the end."""
    opener, depth = text[start], 1
    for mark in _QUOTE_MARKS[opener].finditer(text, start + 1, end):
        depth += -1 if mark.group() == _CLOSERS[opener] else 1
        if not depth:
            return mark.start()
    return end
