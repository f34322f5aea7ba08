"""The few words around a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from apps.archive.search.terms import Term, words_of

WORDS_BEFORE = 10
WORDS_IN_ALL = 32
LONGEST_WORD = 80


@dataclass(frozen=True)
class Word:
    text: str
    is_match: bool = False


def snippet(text: str, terms: Sequence[Term]) -> list[Word]:
    """Folding changes lengths, so whole words are marked, as they were written."""
    written = text.split()
    folded = [(place, word) for place, each in enumerate(written) for word in words_of(each)]
    words = [word for _place, word in folded]
    matches = {folded[found][0] for term in terms for found in term.places_in(words)}
    start = max(min(matches, default=0) - WORDS_BEFORE, 0)
    end = start + WORDS_IN_ALL
    shown = [
        Word(_shortened(word), place in matches)
        for place, word in enumerate(written[start:end], start)
    ]
    return [Word("…")] * (start > 0) + shown + [Word("…")] * (end < len(written))


def _shortened(word: str) -> str:
    return word if len(word) <= LONGEST_WORD else word[:LONGEST_WORD] + "…"
