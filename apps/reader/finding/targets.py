"""Whom an ability is used on."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from apps.reader.dictions import Diction
from apps.reader.finding.clauses import Clause
from apps.reader.finding.context import UNKNOWN, Context, Referent
from apps.reader.finding.moving import is_moving
from apps.reader.sentences import Token, Tokens, any_has
from apps.reader.vocabulary import Cue


def named_target(
    token: Token, clause: Clause, clauses: Sequence[Clause], context: Context
) -> Referent | None:
    """The foe that an attack's sentence gives it, if any. Never an ally."""
    cast = context.cast
    own = _until_next_ability(clause.after(token))
    if context.named(own, cast.foes) is None and _is_aimed_at_ally(own, context):
        return UNKNOWN
    for tokens in _outwards(token, clause, clauses):
        if found := context.named(_not_left_behind(tokens), cast.foes):
            return Referent(cast.only_foe, found.names) if cast.only_foe else found
    return _aimed_at_next(context) if token.diction == Diction.SPEECH else None


def _aimed_at_next(context: Context) -> Referent | None:
    """As in: "Stupefy!" She aims at Bo."""
    sentence = context.next_sentence
    names_another = any(token.abilities and token.is_capital for token in sentence)
    if names_another or any_has(sentence, Cue.IF, Cue.GO, Cue.RUN):
        return None
    aimed = [token for previous, token in pairwise(sentence) if previous.has(Cue.AT)]
    return context.named(aimed, context.cast.foes)


def receiver(token: Token, clause: Clause, clauses: Sequence[Clause], context: Context) -> Referent:
    """Of what is no attack: an ally that is named or pointed at, or else the actor."""
    cast = context.cast
    after = _until_next_ability(clause.after(token))
    if any_has(after[:3], Cue.MYSELF) or context.named(after[:2], [cast.actor]):
        return Referent()
    is_sent = bool(after) and (after[0].text == "→" or after[0].has(Cue.ONTO))
    if is_sent and (found := context.named(after[:3], cast.foes | cast.allies)):
        return found
    others = [each for each in clauses if each is not clause and _only_adds_detail(each)]
    for tokens in (after, clause.before(token), *(each.tokens for each in others)):
        objects = [each for each in tokens if each is not clause.subject]
        if found := context.named(objects, cast.allies):
            return found
        if context.is_summary and tokens is not after:
            break
    if _points_at_someone(clause, after):
        earlier = [each for other in clauses[: clauses.index(clause)] for each in other.tokens]
        ally = context.named(earlier[::-1], cast.allies)
        ally = ally or context.latest(cast.allies, is_pointed_at=True)
        return ally if ally.key else Referent()
    return Referent()


def _points_at_someone(clause: Clause, after: Tokens) -> bool:
    """As in "Mend on her.", but not "drinks his potion"."""
    words = [token for token in after if not token.word.is_mark]
    if clause.has(Cue.TO_HIM):
        return not clause.has(Cue.FROM, Cue.MYSELF)
    is_pronoun = len(words) > 1 and words[0].has(Cue.AT) and words[-1].has(Cue.HIM)
    return is_pronoun and all(token.has(Cue.PREPOSITION) for token in words[1:-1])


def _only_adds_detail(clause: Clause) -> bool:
    has_ability = any(token.abilities for token in clause.tokens)
    return clause.is_declared and not has_ability and not is_moving(clause)


def _until_next_ability(tokens: Tokens) -> Tokens:
    return list(takewhile(lambda token: not token.abilities, tokens))


def _is_aimed_at_ally(after: Tokens, context: Context) -> bool:
    is_aimed = bool(after) and (after[0].has(Cue.AT) or after[0].text == "→")
    return is_aimed and context.named(after[:2], context.cast.allies) is not None


def _outwards(token: Token, clause: Clause, clauses: Sequence[Clause]) -> Iterator[Tokens]:
    """The parts of the sentence, from the likeliest to hold the target."""
    place = clauses.index(clause)
    earlier, later = clauses[:place][::-1], clauses[place + 1 :]
    after = clause.after(token)
    yield _until_next_ability(after)
    yield clause.before(token)[::-1]
    yield after
    if any_has(after[:3], Cue.HIM):
        yield from (each.tokens[::-1] for each in earlier)
    yield from (each.tokens for each in takewhile(_only_adds_detail, later))
    yield from (each.tokens[::-1] for each in earlier)
    yield from (each.tokens for each in later if each.is_declared and not is_moving(each))


def _not_left_behind(tokens: Tokens) -> Tokens:
    """One who is fled from or dodged is not thereby aimed at."""
    ordered = sorted(tokens, key=lambda token: token.span)
    left = {
        token
        for previous, token in pairwise(ordered)
        if previous.has(Cue.FROM) and previous.has(Cue.INCOMING)
    }
    return [token for token in tokens if token not in left]
