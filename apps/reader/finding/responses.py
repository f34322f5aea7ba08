"""If-clauses: where one stands in its sentence, and what sets it off."""

from typing import NamedTuple

from apps.reader.finding.clauses import PAUSES
from apps.reader.finding.context import Context, Referent
from apps.reader.finding.moving import metres_in
from apps.reader.reading import Naming, Trigger
from apps.reader.sentences import Token, Tokens, any_has, span_of
from apps.reader.vocabulary import Cue
from apps.reader.words import INVISIBLE

_EVENTS = (Cue.ATTACKS, Cue.HITS, Cue.MISSES, Cue.NEARS)
_LINKS = PAUSES | {"→"}


class Conditional(NamedTuple):
    condition: Tokens
    answer: Tokens


class Cause(NamedTuple):
    trigger: Trigger
    names: tuple[Naming, ...]
    is_sure: bool


def split_conditionals(sentence: Tokens, context: Context) -> tuple[Tokens, list[Conditional]]:
    """What the sentence declares outright, and what only on a condition."""
    cues = (Cue.IF, Cue.WHEN) if context.is_summary else (Cue.IF,)
    starts = [
        place
        for place, token in enumerate(sentence)
        if (token.has(*cues) or _is_inverted(sentence, place))
        and not any_has(sentence[max(place - 3, 0) : place], *cues)
    ]
    if not starts:
        return sentence, []
    plan = sentence[: starts[0]]
    conditionals = []
    for start, end in zip(starts, [*starts[1:], len(sentence)], strict=True):
        condition, answer = _split(sentence[start:end])
        if start == starts[0] and not _has_deed(answer):  # "Parry if he attacks."
            cut = _last_clause_start(plan)
            plan, answer = plan[:cut], plan[cut:]
        conditionals.append(Conditional(condition, answer))
    return plan, conditionals


def _is_inverted(sentence: Tokens, place: int) -> bool:
    """As in "Should Corvin attack"."""
    following = sentence[place + 1 : place + 3]
    is_first = place == 0 or sentence[place - 1].has(Cue.AND) or sentence[place - 1].word.is_mark
    return is_first and sentence[place].text == "should" and any(t.fighters for t in following)


def _has_deed(tokens: Tokens) -> bool:
    return any(token.abilities or token.has(Cue.RETREAT, Cue.APPROACH) for token in tokens)


def _last_clause_start(plan: Tokens) -> int:
    for place in range(len(plan) - 1, -1, -1):
        is_joint = plan[place].text == "," or plan[place].has(Cue.AND)
        if is_joint and _has_deed(plan[place:]):
            return place
    return 0


def _split(tokens: Tokens) -> tuple[Tokens, Tokens]:
    pauses = [place for place, token in enumerate(tokens) if _is_link(token)]
    for place in pauses:
        condition, rest = tokens[:place], tokens[place + 1 :]
        next_pause = next((each for each in pauses if each > place), place)
        # "If Bo, the fool, attacks, …" goes on past its first commas.
        goes_on = not _has_event(condition) and not _has_deed(tokens[place:next_pause])
        if not goes_on or next_pause == place:
            if _has_deed(rest) or not _has_deed(condition):
                return condition, rest
            break
    # With no mark between them, the answer begins at the first subject or name after the event.
    for place, token in enumerate(tokens):
        is_used = any_has(tokens[max(place - 2, 0) : place], Cue.USE, Cue.PREPOSITION)
        begins = token.has(Cue.ME, Cue.HE) or (token.abilities and not is_used)
        if begins and _has_event(tokens[:place]):
            return tokens[:place], tokens[place:]
    return tokens, []


def _is_link(token: Token) -> bool:
    return token.text in _LINKS or token.has(Cue.THEN)


def _has_event(tokens: Tokens) -> bool:
    return any(token.abilities or token.has(*_EVENTS) for token in tokens)


def cause_of(condition: Tokens, context: Context) -> Cause:
    by = _provoker(condition, context)
    ability = next((token for token in condition if _names_ability(token)), None)
    metres = metres_in(condition, context.cast)
    is_own = _is_about_actor(condition, context)
    is_denied = any_has(condition, Cue.NOT) and not any_has(condition, Cue.MISSES)
    if is_denied or not _has_event(condition):
        return _circumstance(condition, context)
    if metres and any_has(condition, Cue.NEARS):
        return Cause(Trigger("within", by.key, metres=metres), by.names, by.is_sure)
    if any_has(condition, Cue.MISSES, Cue.HITS) and not any(t.text == "to" for t in condition):
        by = Referent(context.cast.actor) if is_own else by
        if any_has(condition, Cue.MISSES):
            return Cause(Trigger("miss", by.key), by.names, by.is_sure)
        return Cause(Trigger("hit", by.key, _victim(condition, by, context)), by.names, by.is_sure)
    if ability:
        key = ability.abilities[0]
        is_sure = by.is_sure and len(ability.abilities) == 1
        return Cause(Trigger("use", by.key, ability=key), by.names + ability.naming(key), is_sure)
    if any_has(condition, Cue.ATTACKS):
        trigger = Trigger("attack", by.key, _victim(condition, by, context))
        return Cause(trigger, by.names, by.is_sure)
    return _circumstance(condition, context)


def _names_ability(token: Token) -> bool:
    """ "If he shoots" is any attack, even where an ability is called Shoot."""
    return bool(token.abilities) and (token.is_capital or not token.has(Cue.ATTACKS))


def _is_about_actor(condition: Tokens, context: Context) -> bool:
    is_passive = any_has(condition, Cue.PASSIVE)
    is_first_person = any(
        each.text == "i" or ("1per" in each.grammar.tags and each.grammar.is_verb)
        for each in condition
    )
    return (
        is_first_person and not is_passive and not context.named(condition[:2], context.cast.foes)
    )


def _provoker(condition: Tokens, context: Context) -> Referent:
    if found := context.named(condition, context.cast.foes):
        return found
    is_pointed_at = any_has(condition[:4], Cue.HE, Cue.FOE) or any_has(condition[1:2], Cue.HIM)
    # «Если моряк ударит» means one man, though not by his name.
    is_pointed_at |= any(
        {"NOUN", "anim", "nomn", "sing"} <= token.grammar.tags and not token.mention
        for token in condition
    )
    is_implied = any_has(condition, Cue.HE_ATTACKS)
    if any_has(condition, Cue.ANYONE) or not (is_pointed_at or is_implied):
        return Referent()
    return context.foe(is_pointed_at=True)


def _victim(condition: Tokens, by: Referent, context: Context) -> str | None:
    cast = context.cast
    if by.key == cast.actor:
        return None
    if any_has(condition, Cue.MYSELF) or any(token.text == "mi" for token in condition):
        return cast.actor
    found = context.named(condition, cast.allies | {cast.actor})
    return found.key if found else None


def _circumstance(condition: Tokens, context: Context) -> Cause:
    """For the master to judge. A story has too many idle ifs for one to be sure."""
    words = [token for token in condition if not token.has(Cue.IF, Cue.WHEN)] or condition
    text = " ".join(span_of(words).of(context.text).replace(INVISIBLE, "").split())
    return Cause(Trigger("other", text=text), (), context.is_summary)
