"""The words of each language that the reader goes by."""

from collections import Counter
from collections.abc import Iterable

from apps.reader.cast import Language
from apps.reader.vocabulary.cues import Cue, Vocabulary
from apps.reader.vocabulary.english import ENGLISH
from apps.reader.vocabulary.italian import ITALIAN
from apps.reader.vocabulary.russian import RUSSIAN

__all__ = ["PARTICLES", "VOCABULARIES", "Cue", "Vocabulary", "language_of"]

VOCABULARIES: dict[Language, Vocabulary] = {"en": ENGLISH, "it": ITALIAN, "ru": RUSSIAN}

PARTICLES = frozenset(word for each in VOCABULARIES.values() for word in each.particles.split())


def language_of(words: Iterable[str], expected: Language) -> Language:
    """The `expected` one, unless the words are clearly of another."""
    counts = Counter(words)
    votes = {
        language: sum(counts[word] for word in vocabulary.commonest.split())
        for language, vocabulary in VOCABULARIES.items()
    }
    likeliest = max(votes, key=votes.__getitem__)
    return likeliest if votes[likeliest] > 2 * votes[expected] else expected
