"""A passage as sentences of tokens, each with its cues and the name that it stands for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from apps.reader.dictions import Diction
from apps.reader.morphology import Grammar, grammar
from apps.reader.names import Mention, NameIndex
from apps.reader.passages import Passage
from apps.reader.reading import Likeness, Naming, Span
from apps.reader.vocabulary import Cue, Vocabulary
from apps.reader.words import Word, is_russian

_STOPS = {".", "!", "?", "…", ";", "|", "/"}
_MOST_BEFORE_AN_OBJECT = 3
_MOST_AFTER_A_WEAPON = 12
LONGEST_SENTENCE = 120
"""In tokens. Rules look around within a sentence, so this bound keeps their work linear."""


@dataclass(frozen=True, eq=False)
class Token:
    """A word, a mark, or all the words of a name, of which `word` is then the last."""

    word: Word
    span: Span
    cues: frozenset[Cue]
    diction: Diction
    is_capital: bool
    mention: Mention | None = None
    number: float | None = None
    skill: str | None = None

    @property
    def text(self) -> str:
        return self.word.text

    @property
    def grammar(self) -> Grammar:
        return grammar(self.text)

    @property
    def fighters(self) -> tuple[str, ...]:
        return self.mention.keys if self.mention and self.mention.kind == "fighter" else ()

    @property
    def abilities(self) -> tuple[str, ...]:
        return self.mention.keys if self.mention and self.mention.kind == "ability" else ()

    def has(self, *cues: Cue) -> bool:
        return not self.cues.isdisjoint(cues)

    def naming(self, key: str) -> tuple[Naming, ...]:
        """Empty for a pronoun."""
        mention = self.mention
        return (Naming(mention.kind, key, self.span, mention.likeness),) if mention else ()


Tokens = Sequence[Token]


def any_has(tokens: Tokens, *cues: Cue) -> bool:
    return any(token.has(*cues) for token in tokens)


def span_of(tokens: Tokens) -> Span:
    words = [token for token in tokens if not token.word.is_mark] or tokens
    return Span(words[0].span.start, words[-1].span.end)


def sentences_in(passage: Passage, names: NameIndex, vocabulary: Vocabulary) -> Iterator[Tokens]:
    """Of speech and thought only a bare name is kept: a spell cried out, or set in italics."""
    sentence: list[Token] = []
    tokens = list(_told(list(_tokens(passage, names, vocabulary))))
    for place, token in enumerate(tokens):
        sentence.append(token)
        if _ends_sentence(tokens, place) or len(sentence) == LONGEST_SENTENCE:
            yield sentence
            sentence = []


def _ends_sentence(tokens: Tokens, place: int) -> bool:
    if place + 1 == len(tokens):
        return True
    token, following = tokens[place], tokens[place + 1]
    if token.text not in _STOPS or following.text in {"!", "?"}:
        return False
    if token.diction != Diction.STORY:  # "Stupefy!" she cries.
        return following.is_capital
    is_abbreviation = token.text == "." and tokens[place - 1].has(Cue.METRES)
    return not (is_abbreviation and following.has(Cue.PREPOSITION) and not following.is_capital)


def _tokens(passage: Passage, names: NameIndex, vocabulary: Vocabulary) -> Iterator[Token]:
    words = passage.words
    texts = [word.text for word in words]
    cues, skills = vocabulary.cues_in(texts), vocabulary.skills_in(texts)
    found = names.mentions(words, is_terse=passage.is_summary)
    meant = list(_meant(list(found), passage, cues))
    mentions = {mention.start: mention for mention in meant}
    for verb, following in pairwise(each for each in meant if each.kind == "ability"):
        if _is_verb_of(following, verb, passage, cues):
            del mentions[verb.start]
    place = 0
    while place < len(words):
        mention = mentions.get(place)
        end = mention.end if mention else place + 1
        first, last = words[place], words[end - 1]
        is_one_word = end == place + 1
        yield Token(
            word=last,
            span=Span(first.span.start, last.span.end),
            cues=frozenset(cues[place] if is_one_word else ()),
            diction=passage.dictions[place],
            is_capital=first.is_capital,
            mention=mention,
            number=None if mention else vocabulary.number(first.text) or first.number,
            skill=skills.get(place) if is_one_word else None,
        )
        place = end


def _meant(found: list[Mention], passage: Passage, cues: list[set[Cue]]) -> Iterator[Mention]:
    fighters_at = {mention.start for mention in found if mention.kind == "fighter"}
    weapon: Mention | None = None  # The latest ability named without its main noun.
    for mention in found:
        if _is_meant(mention, passage, cues):
            weapon = mention if mention.kind == "ability" and not mention.has_head else weapon
            yield mention
        elif mention.kind == "ability" and _is_aimed_blow(
            mention, weapon, passage, cues, fighters_at
        ):
            yield mention


def _is_aimed_blow(
    mention: Mention,
    weapon: Mention | None,
    passage: Passage,
    cues: list[set[Cue]],
    fighters_at: set[int],
) -> bool:
    """Whether a common word for attacking stands for the ability that it heads.

    It does in a summary's «Выстрел по Долохову», and in «поднимаю арбалет и стреляю в него».
    """
    if not mention.has_head or cues[mention.start] - {Cue.USE, Cue.ATTACKS}:
        return False
    following = cues[mention.end : mention.end + 2]
    if len(following) < 2 or Cue.AT not in following[0]:
        return False
    if passage.is_summary and mention.likeness == Likeness.EXACT:
        return Cue.USE not in cues[mention.start]
    is_at_someone = mention.end + 1 in fighters_at or not following[1].isdisjoint(
        {Cue.HIM, Cue.FOE}
    )
    return (
        is_at_someone
        and mention.likeness == Likeness.VERB
        and weapon is not None
        and weapon.keys == mention.keys
        and mention.start - weapon.end <= _MOST_AFTER_A_WEAPON
    )


def _is_meant(mention: Mention, passage: Passage, cues: list[set[Cue]]) -> bool:
    """Whether a single word is a name, and not the common word that it looks like."""
    place, word = mention.start, passage.words[mention.start]
    if mention.end > place + 1:
        return True
    is_guess = mention.likeness > Likeness.VERB
    if mention.kind == "ability":
        is_proper = word.is_capital and place > 0 and not passage.words[place - 1].is_mark
        is_loose = is_guess or not (mention.is_whole or is_proper)
        return not (is_loose and cues[place] - {Cue.FLIES, Cue.INCOMING})
    if is_guess and cues[place]:
        return False
    if word.is_capital or passage.is_summary:
        return True
    if is_russian(word.text):
        return not is_guess and not grammar(word.text).is_verb
    return place > 0 and not cues[place - 1].isdisjoint({Cue.ARTICLE, Cue.PREPOSITION})


def _is_verb_of(used: Mention, verb: Mention, passage: Passage, cues: list[set[Cue]]) -> bool:
    """In «бросил Разряд» and "throws a Fire Bolt", the verb is not the ability called Throw."""
    if verb.end > verb.start + 1:
        return False
    between = range(verb.end, used.start)
    is_parted = len(between) > _MOST_BEFORE_AN_OBJECT or any(
        passage.words[place].is_mark or cues[place] & {Cue.AND, Cue.THEN} for place in between
    )
    is_as_written = verb.is_whole and verb.likeness == Likeness.EXACT
    is_a_name = is_as_written and passage.words[verb.start].is_capital
    return Cue.USE in cues[verb.start] and not (is_parted or is_a_name)


def _told(tokens: Tokens) -> Iterator[Token]:
    for diction, run in groupby(tokens, key=lambda token: token.diction):
        if diction == Diction.STORY:
            yield from run
            continue
        phrase: list[Token] = []
        for token in run:
            phrase.append(token)
            if token.text in _STOPS:
                yield from _if_bare_name(phrase)
                phrase = []
        yield from _if_bare_name(phrase)


def _if_bare_name(phrase: Tokens) -> Tokens:
    """Otherwise just the mark that ends it."""
    words = [token for token in phrase if not token.word.is_mark]
    is_bare = all(token.abilities and token.mention and token.mention.is_whole for token in words)
    return phrase if is_bare else [token for token in phrase[-1:] if token.word.is_mark]
