"""What the parts of the grammar share: joints, distances, notes, and the fight's own names."""

import re
from collections.abc import Mapping
from functools import cached_property

from apps.reader.cast import Ability, Cast, Fighter
from apps.reader.reading import TRIGGER
from apps.reader.short_form.lexicon import (
    LIBERTY,
    PREFERENCE,
    NameList,
    cell,
    mark,
    number,
    phrase,
    point,
)
from apps.reader.short_form.phrases import Phrase
from apps.reader.short_form.rules import Rule, any_of
from apps.reader.short_form.tokens import odd_names_among
from apps.reader.vocabulary import VOCABULARIES

# In place of a fighter's key: the foe that the rest of the declaration points to.
THE_FOE = "?"
_HIDING = ("stealth", "sneaking")

COMMA = mark(",")
AND = COMMA | COMMA.optional() + phrase(Phrase.AND)
ARROW = mark("→")
AT = ARROW | phrase(Phrase.AT)
ARTICLE = phrase(Phrase.ARTICLE).at_cost(PREFERENCE).optional()
PLUS = mark("+")
_COUNT = number("times")
TIMES = any_of(
    [
        (mark("×") | phrase(Phrase.X)) + _COUNT,
        phrase(Phrase.UP_TO).optional() + _COUNT + phrase(Phrase.TIMES),
    ]
)


def notes(note: Rule) -> Rule:
    """In brackets, as the thread has them, or else bare."""
    bracketed = mark("(") + note.listed(COMMA | mark(";")) + mark(")")
    return bracketed | (COMMA.optional() + note).at_cost(LIBERTY)


class Terms:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self._fighters = NameList(_names_of(cast.fighters), cast.language, "fighter")
        self.abilities = NameList(_names_of(cast.abilities), cast.language, "ability")
        self.items = NameList(cast.items, cast.language)
        self.skills = NameList(cast.skills or {}, cast.language)
        self.pools = NameList(cast.pools, cast.language)
        self._landmarks = NameList({name: [name] for name in cast.landmarks}, cast.language)

    @cached_property
    def every_ability(self) -> NameList:
        names = _names_of({**self.cast.others_abilities, **self.cast.abilities})
        return NameList(names, self.cast.language, "ability")

    @cached_property
    def odd_names(self) -> re.Pattern[str] | None:
        lists = (
            self._fighters,
            self.every_ability,
            self.items,
            self.skills,
            self.pools,
            self._landmarks,
        )
        return odd_names_among(name for each in lists for name in each.written)

    def distance(self, key: str) -> Rule:
        """In metres. A bare number is in the campaign's unit."""
        metres = number(key)
        feet = metres.into(lambda read: {key: self.cast.from_feet(read[key])})
        bare = (feet if self.cast.in_feet else metres).at_cost(LIBERTY)
        return any_of([metres + phrase(Phrase.METRES), feet + phrase(Phrase.FEET), bare])

    def place(self, key: str) -> Rule:
        """A point: its numbers, a landmark or a cell, or all three as the thread has them."""
        cast = self.cast
        numbers = point(key)
        if cast.in_feet:
            numbers = numbers.into(lambda read: {key: tuple(map(cast.from_feet, read[key]))})
        named = self._landmarks.named(key).into(lambda read: {key: cast.landmarks[read[key]]})
        lettered = cell(key, cast.centre_of_cell)
        # The most exact of them counts.
        near = (phrase(Phrase.NEAR) + named).ignored()
        in_cell = (COMMA.optional() + lettered).ignored().optional()
        ways = [
            near.optional() + in_cell + numbers,
            named + in_cell + numbers.ignored(),
            # A fighter of the same name is the likelier.
            (ARTICLE + named | lettered).at_cost(PREFERENCE),
        ]
        return phrase(Phrase.POINT).optional() + any_of(ways)

    def by_name(self, key: str) -> Rule:
        return ARTICLE + self._fighters.named(key)

    def fighter(self, key: str) -> Rule:
        """As the object of a deed."""
        stand_ins = {Phrase.ME: self.cast.actor, Phrase.TRIGGER: TRIGGER, Phrase.FOE: THE_FOE}
        unnamed = any_of(phrase(words).giving(**{key: who}) for words, who in stand_ins.items())
        return self.by_name(key) | ARTICLE + unnamed.at_cost(PREFERENCE)

    def skill(self, key: str) -> Rule:
        """One that points can go into."""
        known = self.cast.skills
        usual = any_of(
            _usual_skill(skill).giving(**{key: skill})
            for skill in VOCABULARIES["en"].skills
            if known is None or skill in known
        )
        return self.skills.named(key) | usual

    def way_of_hiding(self, key: str) -> Rule:
        own, language = self.cast.skills or {}, self.cast.language
        renamed = NameList({each: own[each] for each in _HIDING if each in own}, language)
        usual = any_of(_usual_skill(skill).giving(**{key: skill}) for skill in _HIDING)
        return renamed.named(key) | usual


def _usual_skill(skill: str) -> Rule:
    spellings = ", ".join(vocabulary.skills[skill] for vocabulary in VOCABULARIES.values())
    return phrase(spellings).at_cost(PREFERENCE)


def as_item(rule: Rule, key: str) -> Rule:
    """Its value for that key becomes one item of the key's list."""
    return rule.into(lambda read: {key: [read[key]]})


def _names_of(named: Mapping[str, Fighter | Ability]) -> dict[str, tuple[str, ...]]:
    return {key: (each.name, *each.aliases) for key, each in named.items()}
