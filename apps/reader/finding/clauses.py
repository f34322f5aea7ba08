"""A sentence as clauses, each knowing whose deed it tells and whether that happened."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from apps.reader.dictions import Diction
from apps.reader.finding.context import Context
from apps.reader.reading import Likeness
from apps.reader.sentences import Token, Tokens, any_has
from apps.reader.vocabulary import Cue
from apps.reader.words import is_russian

PAUSES = {",", ":", "—"}


@dataclass(frozen=True, eq=False)
class Clause:
    tokens: Tokens
    subject: Token | None
    is_own: bool
    is_real: bool

    @property
    def is_declared(self) -> bool:
        return self.is_own and self.is_real

    def has(self, *cues: Cue) -> bool:
        return any_has(self.tokens, *cues)

    def before(self, token: Token) -> Tokens:
        return self.tokens[: self.tokens.index(token)]

    def after(self, token: Token) -> Tokens:
        return self.tokens[self.tokens.index(token) + 1 :]


def clauses_in(sentence: Tokens, context: Context, *, is_answer: bool = False) -> list[Clause]:
    """`is_answer` is for what follows an if-clause, where "would" tells a real intention."""
    clauses: list[Clause] = []
    is_own, is_past, was_unreal = True, False, False
    for tokens in _cut(sentence, context):
        antecedent = clauses[-1].tokens[-1] if clauses and tokens[0].has(Cue.WHO) else None
        subject = antecedent if antecedent and antecedent.fighters else _subject(tokens, context)
        is_own_here = _is_actor(subject, tokens, context) if subject else is_own
        if _is_done_by_several(tokens):
            is_own_here = False
        if any("1per" in token.grammar.tags and token.grammar.is_verb for token in tokens):
            is_own_here = True
        if not tokens[0].has(Cue.WHILE):
            is_own = is_own_here
        is_past = is_past and not (subject and is_own_here and tokens[0].has(Cue.AND))
        is_past_here = is_past or any_has(tokens, Cue.PAST)
        is_past = is_past_here and (is_past or not _is_aside(tokens))
        is_unreal = any_has(tokens, Cue.NOT, Cue.UNREAL) or (
            any_has(tokens, Cue.WOULD) and not is_answer
        )
        # "She thought of how a bolt would look": what hangs on the unreal is unreal too.
        hangs_on = not subject and (
            tokens[0].has(Cue.WHILE) or (bool(clauses) and _shares_verb(tokens, clauses[-1]))
        )
        was_unreal = is_unreal or (was_unreal and hangs_on)
        clauses.append(Clause(tokens, subject, is_own_here, not (was_unreal or is_past_here)))
    return clauses


def _is_done_by_several(tokens: Tokens) -> bool:
    """Russian needs no "they": «оба готовят». After a noun, it may be the actor's own hands."""
    leading = takewhile(lambda token: "NOUN" not in token.grammar.tags, tokens)
    return any({"VERB", "3per", "plur", "tran"} <= token.grammar.tags for token in leading)


def _shares_verb(tokens: Tokens, previous: Clause) -> bool:
    """As in «мог встать и ударить». But "I don't flinch and cast" denies only the flinching."""
    if tokens[0].has(Cue.AND_TO):
        return not previous.has(Cue.NOT)
    verbs = [token for token in tokens if token.grammar.is_verb]
    return bool(verbs) and all("INFN" in verb.grammar.tags for verb in verbs)


def _is_aside(tokens: Tokens) -> bool:
    """As in "as she had been taught", or «вспомнив урок»."""
    return tokens[0].has(Cue.WHILE) or "GRND" in tokens[0].grammar.tags


def _cut(sentence: Tokens, context: Context) -> Iterator[Tokens]:
    pauses = {","} if context.is_summary else PAUSES
    clause: list[Token] = []
    for token in sentence:
        is_pause = token.text in pauses
        joins = token.has(Cue.AND, Cue.THEN, Cue.WHILE) and not token.mention
        if (is_pause or joins) and not all(each.has(Cue.AND, Cue.THEN) for each in clause):
            yield clause
            clause = []
        if not is_pause:
            clause.append(token)
    if clause:
        yield clause


def _subject(tokens: Tokens, context: Context) -> Token | None:
    for place, token in enumerate(tokens):
        is_someone = token.fighters or token.has(Cue.ME, Cue.HE, Cue.FOE)
        if is_someone and _is_subject(token, tokens[:place], tokens[place + 1 :], context):
            return token
    return _epithet(tokens, context)


def _epithet(tokens: Tokens, context: Context) -> Token | None:
    """A subject such as "the old wizard", who may be the actor or anyone else."""
    if context.is_summary:
        return None
    leading = list(takewhile(lambda token: not token.has(Cue.USE, Cue.PREPOSITION), tokens))
    if len(leading) == len(tokens) or any(token.abilities for token in leading):
        return None
    if len(leading) > 1 and leading[0].has(Cue.THE) and tokens[len(leading)].has(Cue.USE):
        return leading[-1]
    return next(
        (token for token in leading if {"NOUN", "anim", "nomn"} <= token.grammar.tags), None
    )


def _is_subject(token: Token, before: Tokens, after: Tokens, context: Context) -> bool:
    leading = [each for each in before if not each.has(Cue.ARTICLE)]
    if leading and (leading[-1].has(Cue.PREPOSITION) or leading[-1].text == "→"):
        return False
    if token.text == "mi":  # Italian's "myself" at the head of a clause, or another's "me".
        return False
    if token.has(Cue.ME, Cue.HE):
        return True
    if not after or (after[0].text in {"s", ":", "→", "—", "."} and not is_russian(token.text)):
        return False
    if is_russian(token.text):
        is_exact = token.mention and token.mention.likeness == Likeness.EXACT
        is_nominative = is_exact if token.mention else "nomn" in token.grammar.tags
        has_verb = any(each.grammar.is_verb for each in (*before, *after))
        return bool(is_nominative) and (has_verb or not context.is_summary)
    told = [each for each in leading if each.diction == Diction.STORY and not each.word.is_mark]
    return all(each.has(Cue.AND, Cue.THEN, Cue.WHILE, Cue.INCOMING) for each in told)


def _is_actor(subject: Token, tokens: Tokens, context: Context) -> bool:
    if subject.fighters:
        return context.cast.actor in subject.fighters
    if subject.has(Cue.ME, Cue.FOE):
        return subject.has(Cue.ME)
    # A woman may be called «маг», but her verbs are feminine.
    telling = (
        [subject] if subject.has(Cue.HE) else [each for each in tokens if each.grammar.is_verb]
    )
    return context.may_be_actor(telling[0].grammar.gender if telling else None)
