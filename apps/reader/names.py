"""Finding the names of fighters and abilities among words: inflected, mistyped or cut short."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from apps.reader.cast import Cast, Language
from apps.reader.morphology import grammar, italian_verb_forms, stem, verb_roots
from apps.reader.reading import Likeness
from apps.reader.vocabulary import PARTICLES, VOCABULARIES
from apps.reader.words import Word, is_russian, words_in

Kind = Literal["fighter", "ability"]

_SHORTEST_MISTYPED = 5
_SHORTEST_ABBREVIATION = 4
_MOST_PARTICLES = 2


class Mention(NamedTuple):
    """Words `start` to `end`. With several `keys`, the words fit each of them equally."""

    kind: Kind
    keys: tuple[str, ...]
    start: int
    end: int
    likeness: Likeness
    is_whole: bool
    has_head: bool  # The name's main noun is among the words: the bolt of Cinder Bolt.


class _Name(NamedTuple):
    kind: Kind
    key: str
    words: tuple[str, ...]
    head: str


def names_in(cast: Cast) -> Iterator[tuple[Kind, str, str]]:
    for key, fighter in cast.fighters.items():
        yield from (("fighter", key, name) for name in (fighter.name, *fighter.aliases))
    for key, ability in cast.abilities.items():
        yield from (("ability", key, name) for name in (ability.name, *ability.aliases))


class NameIndex:
    def __init__(self, names: Iterable[tuple[Kind, str, str]], language: Language) -> None:
        """Each of the `names` comes after its kind and its key."""
        self._language = language
        self._names: defaultdict[str, list[_Name]] = defaultdict(list)
        self._by_form: defaultdict[str, set[str]] = defaultdict(set)
        self._by_root: defaultdict[str, set[str]] = defaultdict(set)
        self._by_beginning: defaultdict[str, set[str]] = defaultdict(set)
        # The surnames that begin with one, as "D'Arco" does.
        self._led_by_particle: set[tuple[str, ...]] = set()
        self._likenesses: dict[tuple[str, bool, bool], dict[str, Likeness]] = {}
        for kind, key, name in names:
            self._add(kind, key, name)
        self._long_words = [word for word in self._names if len(word) >= _SHORTEST_MISTYPED]

    def mentions(self, words: Sequence[Word], *, is_terse: bool) -> Iterator[Mention]:
        """In terse text, such as a summary, a name may also be cut short."""
        likenesses = [self._like(word, is_terse) for word in words]
        if is_terse:
            for place in range(len(words) - 2):
                if words[place + 1].text == "." and not likenesses[place]:
                    likenesses[place] = self._cut_short(words[place], likenesses[place + 2])
        start = 0
        while start < len(words):
            names = {name for word in likenesses[start] for name in self._names[word]}
            mention = _best([_match(name, words, likenesses, start) for name in names])
            if mention:
                yield mention
            start = mention.end if mention else start + 1

    def whole(self, words: Sequence[Word]) -> Mention | None:
        """The name that these terse words make, all of them."""
        while tuple(word.text for word in words[:2]) in self._led_by_particle:
            words = words[1:]
        if not self._like(words[0], is_terse=True):
            return None
        mention = next(self.mentions(words, is_terse=True), None)
        return mention if mention and (mention.start, mention.end) == (0, len(words)) else None

    def _cut_short(self, stump: Word, following: Iterable[str]) -> dict[str, Likeness]:
        """Before a stop and the next word of its name, any beginning will do: «маг. щит»."""
        return {
            first: Likeness.ABBREVIATED
            for word in following
            for name in self._names[word]
            for first, second in pairwise(name.words)
            if second == word and first.startswith(stump.text)
        }

    def _add(self, kind: Kind, key: str, written: str) -> None:
        typed = [word.text for word in words_in(written) if not word.is_mark]
        inner = [word for word in typed[:-1] if word not in PARTICLES]
        if not (words := (*inner, *typed[-1:])):
            return
        if kind == "fighter":
            self._led_by_particle |= {pair for pair in pairwise(typed) if pair[0] in PARTICLES}
        name = _Name(kind, key, words, self._head(words))
        for word in set(words):
            self._names[word].append(name)
            if is_russian(word) or kind == "ability":
                for form in (*grammar(word).lemmas, "~" + stem(word, self._language)):
                    self._by_form[form].add(word)
            if kind == "ability" and word == name.head:
                for root in verb_roots(word):
                    self._by_root[root].add(word)
                for form in italian_verb_forms(word):
                    self._by_form["~" + stem(form, self._language)].add(word)
            for length in range(_SHORTEST_ABBREVIATION, len(word) - 1):
                self._by_beginning[word[:length]].add(word)

    def _head(self, words: tuple[str, ...]) -> str:
        if is_russian(words[0]):
            return next((word for word in words if "NOUN" in grammar(word).tags), words[-1])
        return words[0] if self._language == "it" else words[-1]

    def _like(self, word: Word, is_terse: bool) -> dict[str, Likeness]:
        """The words of names that this one may be."""
        asked = word.text, word.is_capital, is_terse
        if asked not in self._likenesses:
            self._likenesses[asked] = {} if word.is_mark else self._compare(*asked)
        return self._likenesses[asked]

    def _compare(self, text: str, is_capital: bool, is_terse: bool) -> dict[str, Likeness]:
        found = {text: Likeness.EXACT} if text in self._names else {}
        if text in PARTICLES or not text.isalpha():
            return found
        if str(ordinal := VOCABULARIES[self._language].ordinal(text)) in self._names:
            found[str(ordinal)] = Likeness.INFLECTED
        parsed = grammar(text)
        # A dictionary word has a true lemma. Its stem would also match «путь» to «Путы».
        is_plain = parsed.is_known and not (is_capital and not parsed.is_verb)
        forms = [*parsed.lemmas] + ([] if is_plain else ["~" + stem(text, self._language)])
        inflected = [word for form in forms for word in self._by_form.get(form, ())]
        if found := dict.fromkeys(inflected, Likeness.INFLECTED) | found:
            return found
        if is_russian(text) and not parsed.tags.isdisjoint({"VERB", "INFN", "GRND"}):
            roots = [text[:length] for length in range(len(text))]
            if nouns := [word for root in roots for word in self._by_root.get(root, ())]:
                return dict.fromkeys(nouns, Likeness.VERB)
        if parsed.is_known or not (is_terse or is_capital or is_russian(text)):
            return {}
        return self._guess(text, is_terse)

    def _guess(self, text: str, is_terse: bool) -> dict[str, Likeness]:
        if len(text) >= _SHORTEST_MISTYPED + (not is_terse):
            slips = 1 if len(text) < 9 else 2
            spellings = {text, stem(text, "ru")} if is_russian(text) else {text}
            if words := [word for each in spellings for word in self._near(each, slips)]:
                return dict.fromkeys(words, Likeness.MISTYPED)
        if not is_terse:
            return {}
        # Russian slang gives the stump an ending of its own: «экспой».
        stump = stem(text, "ru") if is_russian(text) else text
        return dict.fromkeys(self._by_beginning.get(stump, ()), Likeness.ABBREVIATED)

    def _near(self, text: str, slips: int) -> list[str]:
        near = process.extract(text, self._long_words, scorer=OSA.distance, score_cutoff=slips)
        return [word for word, _slips, _place in near if word[0] == text[0]]


def _match(
    name: _Name, words: Sequence[Word], likenesses: Sequence[dict[str, Likeness]], start: int
) -> Mention | None:
    """As many of the name's words as stand together from `start`, in any order."""
    if words[start].number is not None and words[start].text != name.words[0]:
        return None  # "2 rats" is not Rat 2.
    left = list(name.words)
    end, worst = start, Likeness.EXACT
    for place in range(start, len(words)):
        if fitting := [word for word in left if word in likenesses[place]]:
            left.remove(fitting[0])
            end, worst = place + 1, max(worst, likenesses[place][fitting[0]])
        elif words[place].text == "." and place == end and _is_stump(likenesses[place - 1]):
            continue
        elif not _is_particle(words, place) or place - end >= _MOST_PARTICLES:
            break
    if left and not any(word.isalpha() and len(word) > 1 for word in {*name.words} - {*left}):
        return None
    if name.kind == "ability" and _is_in_compound(words, start, end):
        return None
    return Mention(name.kind, (name.key,), start, end, worst, not left, name.head not in left)


def _is_stump(likenesses: dict[str, Likeness]) -> bool:
    return Likeness.ABBREVIATED in likenesses.values()


def _is_particle(words: Sequence[Word], place: int) -> bool:
    is_stop_of_number = words[place].text == "." and words[place - 1].text in {"n", "nr", "no"}
    return is_stop_of_number or words[place].text in PARTICLES


def _is_in_compound(words: Sequence[Word], start: int, end: int) -> bool:
    return words[start].follows_hyphen or (end < len(words) and words[end].follows_hyphen)


def _best(matches: list[Mention | None]) -> Mention | None:
    def rank(mention: Mention) -> tuple[int, bool, bool, Likeness, bool]:
        is_guess = mention.likeness > Likeness.INFLECTED
        is_ability = mention.kind == "ability"
        is_part = is_ability and not mention.is_whole
        return -mention.end, is_guess, is_part, mention.likeness, is_ability

    if not (found := [match for match in matches if match]):
        return None
    best = min(found, key=lambda match: (rank(match), not match.is_whole, not match.has_head))
    equals = [match for match in found if rank(match) == rank(best)]
    keys = {match.keys[0] for match in equals if match.is_whole == best.is_whole}
    return best._replace(keys=tuple(sorted(keys)))
