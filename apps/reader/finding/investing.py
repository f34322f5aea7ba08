"""Points put into skills: "2 points into accuracy", «точность +2»."""

from collections.abc import Iterator

from apps.reader.reading import Find, Investment
from apps.reader.sentences import Token, Tokens, any_has, span_of
from apps.reader.vocabulary import Cue

_REACH = 5


def investments_in(sentence: Tokens, *, is_summary: bool) -> Iterator[tuple[Find, Token]]:
    """Each with the token of its skill, which may also be an ability's name."""
    if not is_summary and not any(each.has(Cue.POINTS) and len(each.text) > 2 for each in sentence):
        return
    latest: Token | None = None  # The number that the last skill took.
    for place, token in enumerate(sentence):
        if token.skill is None:
            continue
        before = _up_to_number(sentence[max(place - _REACH, 0) : place][::-1])
        after = _up_to_number(sentence[place + 1 : place + _REACH])
        if not (before or after):
            before = _up_to_bracketed_number(sentence[max(place - _REACH, 0) : place][::-1])
        is_sure = True
        is_declared = any_has(sentence[:place], Cue.POINTS)
        if before and before[-1] is not latest and _says_so(before, sentence):
            words, number = [*before[::-1], token], before[-1]
        elif after and (is_declared or _says_so(after, sentence)):
            words, number = [token, *after], after[-1]
        elif latest and sentence[place - 1].has(Cue.AND) and any_has(sentence, Cue.EACH):
            words, number = [latest, token], latest
        elif after:
            words, number, is_sure = [token, *after], after[-1], False
        else:
            continue
        latest = number
        if number.number and number.number % 1 == 0 and not any_has(words, Cue.NOT):
            yield (
                Find(Investment(token.skill, int(number.number)), span_of(words), (), is_sure),
                token,
            )


def _up_to_number(tokens: Tokens) -> Tokens:
    for place, token in enumerate(tokens):
        if token.number is not None:
            return tokens[: place + 1]
        if not token.has(Cue.POINTS, Cue.INTO) and token.text not in {"+", ":", "—", "(", "→"}:
            break
    return []


def _up_to_bracketed_number(backwards: Tokens) -> Tokens:
    """As in "all that is left (3), into accuracy"."""
    words = [token for token in backwards if token.text != ","]
    if len(words) > 2 and words[0].has(Cue.INTO) and words[1].text == ")" and words[2].number:
        return words[:3]
    return []


def _says_so(words: Tokens, sentence: Tokens) -> bool:
    """A bare "Strength 5" is a stat."""
    place = sentence.index(words[-1])
    around = [*words, *sentence[max(place - 1, 0) : place + 2]]
    has_sign = any(token.text in {"+", "→"} for token in around)
    return has_sign or any_has(words, Cue.INTO) or any_has(around, Cue.POINTS)
