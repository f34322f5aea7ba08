"""Finding known names in a line of prose, word by word."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from apps.common.text import fold
from apps.posts.russian import word_forms

_WORD = re.compile(r"([\W_]*+)([^\W_]+)")
_SENTENCE_END = re.compile(r"[.!?;]")
_CLAUSE_END = re.compile(r"[,()]")
_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+|[\u0300\u0301]")
_CONJUNCTIONS = {"and", "then", "but", "и", "а", "но", "затем", "потом", "e", "ed", "poi", "ma"}
_NO_FIRST_NAMES = {"the", "an", "il", "lo", "la", "le", "gli", "un", "una", "sir", "mr", "mrs"}
_CLAUSE_DISTANCE = 4  # In "Bolt at Bo, Stun at Cy", the comma puts Bo further from Stun than Cy.


class Named(NamedTuple):
    key: str
    name: str
    aliases: Sequence[str] = ()


class Mention(NamedTuple):
    key: str
    is_ability: bool
    start: int
    end: int
    sentence: int

    def distance_to(self, other: "Mention") -> int:
        return max(other.start - self.end, self.start - other.end)


class _Word(NamedTuple):
    text: str
    position: int
    sentence: int
    after_hyphen: bool


class _Meaning(NamedTuple):
    key: str
    is_ability: bool
    is_whole: bool
    has_stop: bool


@dataclass
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    meanings: set[_Meaning] = field(default_factory=set)


def _words(line: str) -> list[_Word]:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", fold(line)))
    words: list[_Word] = []
    position = sentence = 0
    # The extra word spares the pattern from trying again at each mark that ends the line.
    for gap, text in _WORD.findall(unicodedata.normalize("NFC", bare) + " x")[:-1]:
        ends_sentence = bool(_SENTENCE_END.search(gap))
        ends_clause = ends_sentence or text in _CONJUNCTIONS or _CLAUSE_END.search(gap)
        position += _CLAUSE_DISTANCE if ends_clause else 1
        sentence += ends_sentence
        words.append(_Word(text, position, sentence, gap == "-" and bool(words)))
    return words


class NameIndex:
    def __init__(self, abilities: Iterable[Named], fighters: Iterable[Named]) -> None:
        self._root = _Node()
        self._base_forms: defaultdict[str, set[str]] = defaultdict(set)
        for entries, is_ability in ((abilities, True), (fighters, False)):
            for entry in entries:
                for name in (entry.name, *entry.aliases):
                    self._add_name(_words(name), entry.key, is_ability)

    def _add_name(self, words: list[_Word], key: str, is_ability: bool) -> None:
        if not words:
            return
        self._add(words, _Meaning(key, is_ability, True, words[0].sentence != words[-1].sentence))
        first = words[0].text
        if not is_ability and len(first) > 1 and first not in _NO_FIRST_NAMES:
            self._add(words[:1], _Meaning(key, is_ability, is_whole=False, has_stop=False))

    def _add(self, words: list[_Word], meaning: _Meaning) -> None:
        node = self._root
        for word in words:
            if word.text not in self._base_forms[word.text]:
                for form in word_forms(word.text):
                    self._base_forms[form].add(word.text)
            node = node.following.setdefault(word.text, _Node())
        node.meanings.add(meaning)

    def mentions(self, line: str) -> list[Mention]:
        words = _words(line)
        mentions = []
        start = 0
        while start < len(words):
            end, meanings = self._longest_name(words, start)
            if len(senses := {meaning[:2] for meaning in meanings}) == 1:
                first, last = words[start], words[end - 1]
                mentions.append(
                    Mention(*senses.pop(), first.position, last.position, first.sentence)
                )
            start = end
        return mentions

    def _longest_name(self, words: list[_Word], start: int) -> tuple[int, list[_Meaning]]:
        """Where it ends, and what it may mean. Exact and whole names beat the others."""
        best: tuple[int, list[_Meaning]] = start + 1, []
        paths = [] if words[start].after_hyphen else [(self._root, 0)]
        end = start
        while paths and end < len(words):
            word = words[end]
            end += 1
            paths = [
                (node.following[base], endings + (base != word.text))
                for node, endings in paths
                for base in self._base_forms.get(word.text, ())
                if base in node.following
            ]
            if end < len(words) and words[end].after_hyphen:
                continue
            if meanings := _likeliest(paths, word.sentence != words[start].sentence):
                best = end, meanings
        return best


def _likeliest(paths: list[tuple[_Node, int]], crosses_stop: bool) -> list[_Meaning]:
    doubts = {
        meaning: (endings, not meaning.is_whole)
        for node, endings in sorted(paths, key=lambda path: -path[1])
        for meaning in node.meanings
        if meaning.has_stop or not crosses_stop
    }
    least = min(doubts.values(), default=None)
    return [meaning for meaning, doubt in doubts.items() if doubt == least]
