"""A query as its terms: words in any of their forms, and phrases as they stand."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from apps.common.text import fold
from apps.reader.cast import Language
from apps.reader.morphology import russian_forms, stem

MOST_TERMS = 12
# A shorter word would be the start of too many others.
SHORTEST_START = 3

_WORD = re.compile(r"[^\W_]+")
_QUOTATION_MARK = re.compile('["“”„«»]')


class Spelling(NamedTuple):
    """What an index is asked for: words in a row, the last of which may be only a start."""

    words: tuple[str, ...]
    is_start: bool = False


@dataclass(frozen=True)
class AnyForm:
    typed: str
    language: Language

    @property
    def spellings(self) -> list[Spelling]:
        as_typed = Spelling((self.typed,), is_start=self._may_be_a_start)
        if forms := russian_forms(self.typed):
            return [as_typed, *(Spelling((form,)) for form in sorted(forms))]
        # A stem may end in a letter that its words lack: "parri" of "parry", "make" of "making".
        root = stem(self.typed, self.language).rstrip("ie")
        if len(root) < SHORTEST_START:
            return [as_typed]
        return [as_typed, Spelling((root,), is_start=True)]

    def places_in(self, words: Sequence[str]) -> list[int]:
        return [place for place, word in enumerate(words) if self._is_met_by(word)]

    @property
    def _may_be_a_start(self) -> bool:
        return len(self.typed) >= SHORTEST_START

    def _is_met_by(self, word: str) -> bool:
        if word == self.typed or (self._may_be_a_start and word.startswith(self.typed)):
            return True
        if forms := russian_forms(self.typed):
            return word in forms
        return stem(word, self.language) == stem(self.typed, self.language)


@dataclass(frozen=True)
class Phrase:
    words: tuple[str, ...]

    @property
    def spellings(self) -> list[Spelling]:
        return [Spelling(self.words)]

    def places_in(self, words: Sequence[str]) -> list[int]:
        length = len(self.words)
        return [
            start + step
            for start, word in enumerate(words)
            if word == self.words[0] and tuple(words[start : start + length]) == self.words
            for step in range(length)
        ]


Term = AnyForm | Phrase


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def read_query(query: str, campaign_language: str) -> list[Term]:
    # Russian words are known by their letters, so this is the language of the rest.
    language: Language = "it" if campaign_language == "it" else "en"
    terms: list[Term] = []
    for place, part in enumerate(_QUOTATION_MARK.split(query)):
        words = words_of(part)
        is_quoted = place % 2 == 1
        if is_quoted and words:
            terms.append(Phrase(tuple(words)))
        else:
            terms += [AnyForm(word, language) for word in words]
    return list(dict.fromkeys(terms))[:MOST_TERMS]


def has_all(terms: Sequence[Term], *texts: str) -> bool:
    """Whether each term is in one of the texts."""
    worded = [words_of(text) for text in texts]
    return all(any(term.places_in(words) for words in worded) for term in terms)
