"""The few words around a match."""

from dataclasses import dataclass

from apps.common.text import fold

WORDS_BEFORE = 10
WORDS_IN_ALL = 32
LONGEST_WORD = 80


@dataclass(frozen=True)
class Word:
    text: str
    is_match: bool = False


def snippet(text: str, terms: list[str]) -> list[Word]:
    """Folding changes lengths, so whole words are matched rather than positions."""
    words = text.split()
    first = next((place for place, word in enumerate(words) if _found(word, terms)), 0)
    start = max(first - WORDS_BEFORE, 0)
    end = start + WORDS_IN_ALL
    shown = [_word(word, terms) for word in words[start:end]]
    return [Word("…")] * (start > 0) + shown + [Word("…")] * (end < len(words))


def _found(word: str, terms: list[str]) -> list[int]:
    folded = fold(word)
    return [folded.index(term) for term in terms if term in folded]


def _word(word: str, terms: list[str]) -> Word:
    places = _found(word, terms)
    if len(word) > LONGEST_WORD:
        # Some scripts have no spaces.
        start = max(min(places, default=0) - LONGEST_WORD // 4, 0)
        word = "…" * (start > 0) + word[start : start + LONGEST_WORD] + "…"
    return Word(word, bool(places))
