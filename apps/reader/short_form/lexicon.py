"""The rules that read tokens themselves: marks, amounts, the form's own words, and names."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property

from rapidfuzz.distance import OSA

from apps.reader.cast import Language
from apps.reader.names import Kind, NameIndex
from apps.reader.reading import Likeness, Naming, Point, Span
from apps.reader.short_form.phrases import Phrase
from apps.reader.short_form.rules import Match, Rule
from apps.reader.short_form.tokens import Kind as TokenKind
from apps.reader.short_form.tokens import Token, Tokens, is_plain, tokens_in

# What each liberty costs. Any is dearer than a choice between two exact readings.
PREFERENCE, LIBERTY, TYPO = 1, 3, 6
_SHORTEST_MISTYPED = 5
_LONGEST_LOOSE_NAME = 6


def mark(text: str) -> Rule:
    return _token("mark", text).ignored()


def number(key: str) -> Rule:
    return _token("number").into(lambda read: {key: read["token"].numbers[0]})


def point(key: str) -> Rule:
    return _token("point").into(lambda read: {key: tuple(read["token"].numbers)})


def cell(key: str, centre_of: Callable[[str], Point | None]) -> Rule:
    """Such as `C4`. Its letter and its number touch, unlike those of «к 5 м»."""

    def find(tokens: Tokens, at: int) -> Iterator[Match]:
        match tokens[at : at + 2]:
            case (Token("word", letters, first), Token("number", digits, second)):
                if first.end == second.start and (centre := centre_of(letters + digits)):
                    yield Match({key: centre}, at + 2)

    return Rule(find)


def quotation(key: str) -> Rule:
    return _token("quote").into(lambda read: {key: read["token"].text})


def phrase(words: Phrase | str) -> Rule:
    return _phrase(words if isinstance(words, str) else words.spellings)


class NameList:
    """Names by key. One that is typed as it is written is found whatever it holds."""

    def __init__(
        self, names: Mapping[str, Iterable[str]], language: Language, kind: Kind | None = None
    ) -> None:
        """With a `kind`, a match also tells which words were taken for the name."""
        self._kind, self._language = kind, language
        self._names = [(key, name) for key, listed in names.items() for name in listed]
        self._exact: dict[tuple[str, ...], set[str]] = {}
        self._literal: dict[str, set[str]] = {}
        for key, name in self._names:
            self._exact.setdefault(_spelling(tokens_in(name)), set()).add(key)
            self._literal.setdefault(" ".join(name.casefold().split()), set()).add(key)
        self._exact.pop((), None)
        plain = {key for key, name in self._names if is_plain(name)}
        self._odd = names.keys() - plain
        self._lengths = {len(spelling) for spelling in self._exact}

    @property
    def written(self) -> list[str]:
        return [name for _key, name in self._names]

    def named(self, key: str) -> Rule:
        """Gives the key of whatever is named, perhaps in quotation marks."""

        def find(tokens: Tokens, at: int) -> Iterator[Match]:
            for found, end, cost, likeness in self._at(tokens, at):
                span = Span(tokens[at].span.start, tokens[end - 1].span.end)
                names = (Naming(self._kind, found, span, likeness),) if self._kind else ()
                yield Match({key: found}, end, cost, names)

        return Rule(find)

    def _at(self, tokens: Tokens, at: int) -> Iterator[tuple[str, int, int, Likeness]]:
        if at == len(tokens):
            return
        if tokens[at].kind == "name":
            for key in sorted(self._literal.get(tokens[at].text.casefold(), ())):
                yield key, at + 1, 0, Likeness.EXACT
            return
        for end in (at + length for length in self._lengths if at + length <= len(tokens)):
            # "Shield" is itself before it is "Shield!" with the sign left out.
            for key in sorted(self._exact.get(_spelling(tokens[at:end]), ())):
                yield key, end, PREFERENCE * (key in self._odd), Likeness.EXACT
        if tokens[at].kind == "quote":
            quoted = tokens[at].text
            alike = self._exact.get(_spelling(tokens_in(quoted)), ())
            for key in sorted(self._literal.get(quoted.casefold(), alike)):
                yield key, at + 1, PREFERENCE, Likeness.EXACT
        yield from self._loosely_at(tokens, at)

    def _loosely_at(self, tokens: Tokens, at: int) -> Iterator[tuple[str, int, int, Likeness]]:
        for end in range(at + 1, min(at + _LONGEST_LOOSE_NAME, len(tokens)) + 1):
            if tokens[end - 1].kind not in ("word", "number"):
                return
            if mention := self._index.whole([token.word for token in tokens[at:end]]):
                cost = LIBERTY + mention.likeness + (not mention.is_whole)
                yield from ((key, end, cost, mention.likeness) for key in mention.keys)

    @cached_property
    def _index(self) -> NameIndex:
        # Items, stats and places are common nouns, and take endings as abilities do.
        kind = self._kind or "ability"
        return NameIndex(((kind, key, name) for key, name in self._names), self._language)


def _spelling(tokens: Iterable[Token]) -> tuple[str, ...]:
    return tuple(token.text.casefold() for token in tokens)


def _token(kind: TokenKind, text: str | None = None) -> Rule:
    def find(tokens: Tokens, at: int) -> Iterator[Match]:
        if at < len(tokens) and tokens[at].kind == kind and text in (None, tokens[at].text):
            yield Match({"token": tokens[at]}, at + 1)

    return Rule(find)


@cache
def _phrase(spellings: str) -> Rule:
    phrases = [
        [(word, re.compile(word.replace("*", r"\w*"))) for word in each.split()]
        for each in spellings.split(",")
    ]

    def find(tokens: Tokens, at: int) -> Iterator[Match]:
        for words in phrases:
            end, cost = at, 0
            for word, pattern in words:
                # The thread's own words have a comma inside: «тот, кто вызвал ответ».
                end += end > at and tokens[end : end + 1] != () and tokens[end].text == ","
                if end == len(tokens) or tokens[end].kind != "word":
                    break
                if not pattern.fullmatch(tokens[end].text):
                    if not _is_mistyped(tokens[end].text, word):
                        break
                    cost += TYPO
                end += 1
            else:
                yield Match({}, end, cost)

    return Rule(find)


def _is_mistyped(typed: str, word: str) -> bool:
    return len(word) >= _SHORTEST_MISTYPED and word.isalpha() and OSA.distance(typed, word) == 1
