"""The grammar of single folded words. The dictionaries load on first use."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from apps.reader.cast import Language
from apps.reader.words import is_russian

_REMEMBERED_WORDS = 20_000
_REMEMBERED_LEXEMES = 100
_LIKELY = 0.05
_VERBS = {"VERB", "INFN", "GRND"}
_STEMMERS = {"en": "english", "it": "italian", "ru": "russian"}
_SHORTEST_STEM = {"en": 3, "it": 4, "ru": 2}
_STRONG_VERBS = {"shot": "shoot", "threw": "throw", "struck": "strike", "drew": "draw"}
_SHORTEST_ITALIAN_ROOT = 3
_ITALIAN_ENDINGS = ("o", "a", "are", "ando", "ai", "ato", "ero", "era", "erei", "erebbe")
_NOUN_SUFFIX = re.compile("(?:ование|ание|ение|ка|ия|ок)$")


class Grammar(NamedTuple):
    """Of a Russian word. `tags` are OpenCorpora's, for its likeliest reading."""

    lemmas: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()
    is_known: bool = False
    name_gender: str | None = None  # If it can be a first name.

    @property
    def is_verb(self) -> bool:
        return self.is_known and not self.tags.isdisjoint(_VERBS)

    @property
    def gender(self) -> str | None:
        return next((gender for gender in ("masc", "femn") if gender in self.tags), None)


@cache
def _analyser() -> Any:
    import pymorphy3

    return pymorphy3.MorphAnalyzer()


@lru_cache(_REMEMBERED_WORDS)
def grammar(word: str) -> Grammar:
    if not is_russian(word):
        return Grammar()
    readings = _analyser().parse(word)
    likely = [each for each in readings if each.score >= readings[0].score * _LIKELY]
    lemmas = frozenset(each.normal_form.replace("ё", "е") for each in likely)
    genders = {str(each.tag.gender) for each in readings if {"Name", "nomn"} in each.tag}
    tags = frozenset(map(str, readings[0].tag.grammemes))
    is_known = readings[0].is_known
    return Grammar(lemmas, tags, is_known, min(genders) if is_known and len(genders) == 1 else None)


@lru_cache(_REMEMBERED_LEXEMES)
def russian_forms(word: str) -> frozenset[str]:
    """Every form of whatever this may be a form of. A word in another language has none."""
    if not is_russian(word):
        return frozenset()
    forms = (form.word for reading in _analyser().parse(word) for form in reading.lexeme)
    return frozenset(form.replace("ё", "е") for form in forms if form.isalpha())


@lru_cache(_REMEMBERED_WORDS)
def stem(word: str, language: Language) -> str:
    """The word itself, where its stem is so short that it would match strangers."""
    import snowballstemmer

    if is_russian(word):
        language = "ru"
    # A stemmer keeps state as it works, so threads can't share one.
    stemmer = snowballstemmer.stemmer(_STEMMERS[language])
    found: str = stemmer.stemWord(_STRONG_VERBS.get(word, word))
    return found if len(found) >= _SHORTEST_STEM[language] else word


def italian_verb_forms(noun: str) -> set[str]:
    """The verb of a noun in -ata, whose stem may be too short to match: "parata" gives "paro"."""
    root = noun.removesuffix("ata")
    is_derived = root != noun and len(root) >= _SHORTEST_ITALIAN_ROOT
    return {root + ending for ending in _ITALIAN_ENDINGS} if is_derived else set()


def verb_roots(noun: str) -> set[str]:
    """How the verbs of a Russian noun begin: «выстрел» gives «выстре» and «стрел»."""
    root = _NOUN_SUFFIX.sub("", noun)
    # A long root's last consonant may change: «перезарядка», «перезаряжаю».
    roots = {root[:-1] if len(root) > 6 else root, root.removeprefix("вы")}
    return {each for each in roots if is_russian(each) and len(each) >= 4}
