"""What the sentences so far have settled: who tells the post, and who was last spoken of."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from apps.reader.cast import Cast
from apps.reader.morphology import grammar
from apps.reader.names import NameIndex
from apps.reader.passages import Passage
from apps.reader.reading import Naming
from apps.reader.sentences import Token, Tokens
from apps.reader.words import words_in


class Referent(NamedTuple):
    key: str | None = None
    names: tuple[Naming, ...] = ()
    is_sure: bool = True


UNKNOWN = Referent(is_sure=False)


@dataclass
class Context:
    cast: Cast
    text: str
    is_first_person: bool
    passage: Passage
    next_sentence: Tokens = ()
    _last: dict[str, Referent] = field(default_factory=dict)  # The latest comes last.
    _in_passage: set[str] = field(default_factory=set)

    @property
    def is_summary(self) -> bool:
        return self.passage.is_summary

    @cached_property
    def landmarks(self) -> NameIndex:
        """They are common nouns, as abilities' names are, and take the same endings."""
        names = self.cast.landmarks
        return NameIndex((("ability", name, name) for name in names), self.cast.language)

    def begin(self, passage: Passage) -> None:
        self.passage = passage
        self._in_passage = set()

    def note(self, tokens: Tokens) -> None:
        for token in tokens:
            if len(token.fighters) == 1:
                key = token.fighters[0]
                self._last.pop(key, None)
                self._last[key] = Referent(key, token.naming(key))
                self._in_passage.add(key)

    def named(self, tokens: Iterable[Token], among: Collection[str]) -> Referent | None:
        """The first of these fighters that the tokens name."""
        for token in tokens:
            if keys := [key for key in token.fighters if key in among]:
                return (
                    Referent(keys[0], token.naming(keys[0]))
                    if len(keys) == 1
                    else self.latest(keys, is_pointed_at=False)
                )
        return None

    def latest(self, among: Collection[str], *, is_pointed_at: bool) -> Referent:
        """Who is meant where nobody is named. With a pronoun, the nearest will do."""
        keys = [key for key in self._last if key in among]
        if not keys:
            return UNKNOWN
        nearby = self._in_passage.intersection(among)
        is_sure = len(keys) == 1 or len(nearby) == 1 or (is_pointed_at and bool(nearby))
        return self._last[keys[-1]]._replace(is_sure=is_sure)

    def foe(self, *, is_pointed_at: bool) -> Referent:
        if only := self.cast.only_foe:
            return Referent(only)
        return self.latest(self.cast.foes, is_pointed_at=is_pointed_at)

    def may_be_actor(self, gender: str | None) -> bool:
        """Whether "she" or «маг» can mean the actor."""
        name = next(words_in(self.cast.fighters[self.cast.actor].name), None)
        own = grammar(name.text).name_gender if name else None
        return not self.is_first_person and {gender, own} != {"masc", "femn"}
