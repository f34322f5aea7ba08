"""The names by which people know what a formula reads."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from apps.engine.formulas.tree import Name

_JOINT = r"(?:\s*\.\s*|\s+)"
_WORD_ENDS = r"(?!\w)"


class Found(NamedTuple):
    name: Name
    end: int


@dataclass(frozen=True)
class Vocabulary:
    """`stats` has the name of each stat by its key, and `pools` the keys of those that are pools.

    Of each kind of word all are understood, and the first is written: `target.left.Mana`.
    """

    stats: Mapping[str, str]
    pools: Collection[str] = ()
    target: tuple[str, ...] = ("target",)
    health: tuple[str, ...] = ("health",)
    spent: tuple[str, ...] = ("spent",)
    left: tuple[str, ...] = ("left",)
    die: str = "d"
    decimal_comma: bool = False

    def find(self, text: str, start: int) -> Found | None:
        """The longest name at that place, so that `Max health` is not taken for `Max`."""
        return max(self._candidates(text, start), key=lambda each: each.end, default=None)

    def spell(self, name: Name) -> str:
        words = [self.target[0]] if name.of_target else []
        if name.kind == "health":
            words.append(self.health[0])
        elif name.kind == "spent":
            words.append(self.spent[0])
        elif name.key not in self.stats:
            return str(name)
        else:
            words += [self.left[0]] if name.kind == "left" else []
            words.append(self.stats[name.key])
        return ".".join(words)

    def _candidates(self, text: str, start: int) -> Iterator[Found]:
        for end in _ends(self.spent, _WORD_ENDS, text, start):
            yield Found(Name("spent"), end)
        yield from self._of_a_fighter(text, start, of_target=False)
        for end in _ends(self.target, _JOINT, text, start):
            yield from self._of_a_fighter(text, end, of_target=True)

    def _of_a_fighter(self, text: str, start: int, *, of_target: bool) -> Iterator[Found]:
        for end in _ends(self.health, _WORD_ENDS, text, start):
            yield Found(Name("health", "", of_target), end)
        for key, end in self._stats_at(text, start):
            yield Found(Name("stat", key, of_target), end)
        for after_word in _ends(self.left, _JOINT, text, start):
            for key, end in self._stats_at(text, after_word):
                yield Found(Name("left", key, of_target), end)

    def _stats_at(self, text: str, start: int) -> Iterator[tuple[str, int]]:
        for key, pattern in self._stat_patterns.items():
            if match := pattern.match(text, start):
                yield key, match.end()

    @cached_property
    def _stat_patterns(self) -> dict[str, re.Pattern[str]]:
        return {key: _pattern(name, _WORD_ENDS) for key, name in self.stats.items() if name.strip()}


def _ends(words: tuple[str, ...], followed_by: str, text: str, start: int) -> Iterator[int]:
    for word in words:
        if match := _pattern(word, followed_by).match(text, start):
            yield match.end()


def _pattern(name: str, followed_by: str) -> re.Pattern[str]:
    """In any case and with any spacing. Russians write ё as е, and phones curl apostrophes."""
    words = r"\s+".join(map(re.escape, name.split()))
    words = re.sub("['’]", "['’]", re.sub("[её]", "[её]", words, flags=re.IGNORECASE))
    return re.compile(words + followed_by, re.IGNORECASE)
