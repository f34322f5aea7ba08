"""The parts that a word can play in a declaration, whatever its language."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate
from typing import TypeVar

_LONGEST_ENDING = 4


class Cue(Enum):
    IDIOM = auto()  # Holds another cue's word, without its sense: "as if".

    # The headings of lines and spoilers.
    SUMMARY = auto()
    STAT_BLOCK = auto()
    FULL_SLOT = auto()
    SHORT_SLOT = auto()

    # How clauses join.
    AND = auto()
    AND_TO = auto()  # Joins a second infinitive to the first: "could turn and cast".
    THEN = auto()
    WHILE = auto()  # Opens a clause whose subject is not the sentence's.
    IF = auto()
    WHEN = auto()  # An "if" in a summary.

    # What didn't happen here and now.
    NOT = auto()
    WITHOUT = auto()  # Denies only what directly follows.
    UNREAL = auto()
    WOULD = auto()  # Unreal, but for the answer to an "if".
    PAST = auto()  # Reaches over the rest of its sentence.
    INCOMING = auto()  # What follows is another's: "dodges", "sees".
    SEES = auto()  # What follows in the clause is what another does.
    SPENT = auto()  # What became of an earlier blow: "missed".

    # Who.
    ME = auto()
    MYSELF = auto()
    MY = auto()
    HE = auto()
    HIM = auto()
    IT = auto()
    WHO = auto()
    HIS = auto()
    FOE = auto()
    ANYONE = auto()
    OF = auto()
    ARTICLE = auto()
    THE = auto()
    PREPOSITION = auto()
    AT = auto()
    ONTO = auto()  # Who is given something, and not whom it guards against.
    TO_HIM = auto()
    PASSIVE = auto()
    HE_ATTACKS = auto()  # A verb that implies its pronoun.

    # Deeds.
    USE = auto()
    STRIKES = auto()  # With a weapon, which then stands for its ability.
    SAYS = auto()
    FLIES = auto()
    AGAIN = auto()
    ANOTHER = auto()  # The last attack once more, without its name.
    TWICE = auto()
    DEFEND = auto()
    CHARGE = auto()
    ON_GUARD = auto()

    # Moving.
    GO = auto()
    RUN = auto()
    APPROACH = auto()
    RETREAT = auto()
    KEEP = auto()
    BACK = auto()  # A retreat only beside a word of going: an arm is drawn back too.
    TOWARD = auto()
    TO_A_PLACE = auto()
    FROM = auto()
    METRES = auto()
    FEET = auto()
    PACES = auto()

    # What sets off a response.
    ATTACKS = auto()
    HITS = auto()
    MISSES = auto()
    NEARS = auto()

    # Investing.
    POINTS = auto()
    EACH = auto()
    INTO = auto()


@dataclass(frozen=True)
class Vocabulary:
    """Phrases are folded words, parted by commas. `*` is any ending, and `(a|b)` either."""

    cues: Mapping[Cue, str]
    skills: Mapping[str, str]
    numbers: Mapping[int, str]
    ordinals: str  # How "first", "second" and so on begin.
    particles: str  # Words that a name can do without.
    commonest: str  # Words that give the language away.

    def cues_in(self, words: Sequence[str]) -> list[set[Cue]]:
        """For each word, the cues of the phrases that it is part of."""
        found: list[set[Cue]] = [set() for _ in words]
        for cue, places in _search(self._cue_patterns, words):
            for place in places:
                found[place].add(cue)
        return [cues & {Cue.IDIOM, Cue.WHILE} if Cue.IDIOM in cues else cues for cues in found]

    def ordinal(self, word: str) -> int | None:
        for value, beginning in enumerate(self.ordinals.split(), start=1):
            if word.startswith(beginning) and len(word) <= len(beginning) + _LONGEST_ENDING:
                return value
        return None

    def number(self, word: str) -> int | None:
        return self._numbers.get(word)

    def skills_in(self, words: Sequence[str]) -> dict[int, str]:
        """By the place of each one's first word."""
        return {places[0]: skill for skill, places in _search(self._skill_patterns, words)}

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {word: value for value, words in self.numbers.items() for word in words.split()}

    @cached_property
    def _cue_patterns(self) -> dict[Cue, re.Pattern[str]]:
        return {cue: _compile(phrases) for cue, phrases in self.cues.items()}

    @cached_property
    def _skill_patterns(self) -> dict[str, re.Pattern[str]]:
        return {skill: _compile(phrases) for skill, phrases in self.skills.items()}


def _compile(phrases: str) -> re.Pattern[str]:
    longest_first = sorted(map(str.split, phrases.split(",")), key=len, reverse=True)
    either = "|".join(" ".join(words) for words in longest_first if words)
    return re.compile(" (?:{})(?= )".format(either.replace("*", r"\w*").replace("(", "(?:")))


Key = TypeVar("Key")


def _search(
    patterns: Mapping[Key, re.Pattern[str]], words: Sequence[str]
) -> Iterator[tuple[Key, range]]:
    line = f" {' '.join(words)} "
    offsets = accumulate((len(word) + 1 for word in words), initial=0)
    places = {offset: place for place, offset in enumerate(offsets)}
    for key, pattern in patterns.items():
        for match in pattern.finditer(line):
            yield key, range(places[match.start()], places[match.end()])
