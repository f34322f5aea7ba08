"""Whether an ability that a clause names is being used by the actor, here and now."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise, takewhile

from apps.reader.dictions import Diction
from apps.reader.finding.clauses import Clause, clauses_in
from apps.reader.finding.context import Context
from apps.reader.reading import Likeness
from apps.reader.sentences import Token, Tokens, any_has
from apps.reader.vocabulary import Cue
from apps.reader.words import is_russian

_VERB_LEADERS = (Cue.ME, Cue.HE, Cue.AND, Cue.THEN)


class Usage(Enum):
    USED = auto()
    PERHAPS = auto()
    NOT_USED = auto()


def judge(
    token: Token, clause: Clause, clauses: Sequence[Clause], context: Context, *, is_answer: bool
) -> Usage:
    before, after = clause.before(token), clause.after(token)
    if not clause.is_declared or any_has(before[-3:], Cue.WITHOUT):
        return Usage.NOT_USED
    if token.diction == Diction.SPEECH and _is_said_by_another(clause, clauses, context):
        return Usage.NOT_USED
    if len(token.abilities) == 1 and _is_taken_up(token, clause, clauses, context):
        return Usage.USED
    if _is_anothers(token, before, after, context):
        return Usage.NOT_USED
    if len(token.abilities) > 1:
        return Usage.PERHAPS
    if context.is_summary:
        is_doubtful = any_has(after[:3], Cue.SPENT) or _is_gauge(token, after)
        return Usage.PERHAPS if is_doubtful else Usage.USED
    is_used = _is_used_in_story(token, clause, context, is_answer) or _is_late_object(
        token, clause, clauses
    )
    return Usage.USED if is_used else Usage.PERHAPS


def _is_gauge(token: Token, after: Tokens) -> bool:
    """ "Mana: 6" and "Mana 6/10" are not the Mana Potion."""
    if len(after) < 2 or (token.mention and token.mention.has_head):
        return False
    first, second = after[:2]
    return (first.text == ":" and second.number is not None) or (
        first.number is not None and second.text == "/"
    )


def _is_late_object(token: Token, clause: Clause, clauses: Sequence[Clause]) -> bool:
    """Parted from its verb by an aside: «швырнул туда, где стоял враг, Экспеллиармус»."""
    is_alone = all(each is token or each.word.is_mark for each in clause.tokens)
    if not (is_alone and token.mention and token.mention.is_whole):
        return False
    earlier = clauses[: clauses.index(clause)][::-1]
    asides = list(takewhile(lambda each: each.tokens[0].has(Cue.WHILE), earlier))
    if not 0 < len(asides) < len(earlier):
        return False
    main = earlier[len(asides)]
    has_object = any(other.abilities for each in (main, *asides) for other in each.tokens)
    return main.is_declared and main.has(Cue.USE) and not has_object


def _is_said_by_another(clause: Clause, clauses: Sequence[Clause], context: Context) -> bool:
    following = clauses[clauses.index(clause) + 1 :] or clauses_in(context.next_sentence, context)
    return any(each.has(Cue.SAYS) and not each.is_own for each in following[:1])


def _is_taken_up(token: Token, clause: Clause, clauses: Sequence[Clause], context: Context) -> bool:
    """As in "draws a throwing knife and flicks it"."""
    before, after = clause.before(token), clause.after(token)
    if not (token.mention and token.mention.has_head) or _has_other_owner(
        token, before, after, context
    ):
        return False
    if any(each.has(Cue.INCOMING) and not each.has(Cue.PREPOSITION) for each in before):
        return False
    return any(
        each.is_declared
        and any({Cue.USE, Cue.IT} <= one.cues | other.cues for one, other in pairwise(each.tokens))
        and not any(other.abilities for other in each.tokens)
        for each in clauses[clauses.index(clause) + 1 :][:2]
    )


def _is_anothers(token: Token, before: Tokens, after: Tokens, context: Context) -> bool:
    if any_has(before[-2:], Cue.MY):
        return False
    if _has_other_owner(token, before, after, context):
        return True
    # The nearest of the two decides: "dodges and casts", but "tries to dodge".
    verbs = [each for each in before[-4:] if each.has(Cue.INCOMING, Cue.USE) and not each.mention]
    if not verbs or verbs[-1].has(Cue.USE) or _is_instrument(token):
        return False
    if verbs[-1].has(Cue.PREPOSITION):
        between = before[before.index(verbs[-1]) + 1 :]
        if any_has(between[-2:-1], Cue.HIS):  # "from his damned Fire Bolt"
            between = between[:-1]
        is_governed = all(each.has(Cue.ARTICLE, Cue.HIS, Cue.INCOMING) for each in between)
        return is_governed and not (verbs[-1].has(Cue.OF) and any_has(before, Cue.USE, Cue.CHARGE))
    return not any_has(before[-2:], Cue.PREPOSITION) or any_has(before[-1:], Cue.THE)


def _has_other_owner(token: Token, before: Tokens, after: Tokens, context: Context) -> bool:
    actor = context.cast.actor
    if len(before) > 1 and before[-1].text == "s" and before[-2].fighters:
        return actor not in before[-2].fighters
    if before and before[-1].has(Cue.HIS) and not any_has(before, Cue.USE):
        is_own_too = not context.is_first_person and not is_russian(token.text)
        return not is_own_too and not _is_instrument(token) and not _is_verb(token, before)
    if len(after) > 1 and after[0].has(Cue.OF) and after[1].fighters:
        return actor not in after[1].fighters
    if after and after[0].fighters and is_russian(token.text) and not context.is_summary:
        is_genitive = not after[0].grammar.tags.isdisjoint({"gent", "accs"})
        is_deed = any_has(before, Cue.USE) or _is_instrument(token) or _is_verb(token, before)
        return is_genitive and not is_deed and actor not in after[0].fighters
    return False


def _is_instrument(token: Token) -> bool:
    is_inflected = token.mention is not None and token.mention.likeness != Likeness.EXACT
    return is_inflected and "ablt" in token.grammar.tags


def _is_verb(token: Token, before: Tokens) -> bool:
    """As in "she lunged", or «перезаряжаю»."""
    if token.mention is None or token.mention.end > token.mention.start + 1:
        return False
    if is_russian(token.text):
        return token.mention.likeness == Likeness.VERB or token.grammar.is_verb
    if before and before[-1].text == "to":
        return True
    is_inflected = token.mention.likeness != Likeness.EXACT
    is_noun = any_has(before[-2:], Cue.ARTICLE, Cue.HIS, Cue.MY, Cue.PREPOSITION)
    is_led = any(each.fighters or each.has(*_VERB_LEADERS) for each in before[-1:])
    return not token.is_capital and (is_led or (is_inflected and not is_noun and len(before) < 4))


def _is_used_in_story(token: Token, clause: Clause, context: Context, is_answer: bool) -> bool:
    before, after = clause.before(token), clause.after(token)
    is_whole = token.mention is not None and token.mention.is_whole
    has_head = token.mention is not None and token.mention.has_head
    is_alone = all(each.word.is_mark or each.abilities for each in clause.tokens)
    if token.diction == Diction.SPEECH and (is_alone or not before):
        return True
    if any_has(after[:3], Cue.SPENT) and not any_has(before, Cue.USE):
        return False
    is_wielded = any_has(before[-7:], Cue.USE) or _is_instrument(token)
    is_sent = any_has([*before, *after], Cue.FLIES) and not any_has(after, Cue.MYSELF)
    if _is_weapon(token, clause, context) or _begins_with_verb(token, before, after):
        return True
    if not is_whole:
        is_named = token.is_capital and bool(before)
        is_aimed = not context.cast.is_attack(token.abilities[0]) or clause.has(Cue.AT, Cue.HIM)
        is_done = is_wielded or _is_verb(token, before)
        # The knife of «Бросок ножа», thrown at someone.
        has_head |= any_has(before[-2:], Cue.USE) and bool(
            context.named(after[:3], context.cast.foes)
        )
        return (has_head and is_done and (is_aimed or is_answer)) or (is_named and is_wielded)
    if is_wielded or is_sent or is_answer or _is_verb(token, before):
        return True
    if is_alone:
        return token.diction == Diction.THOUGHT and any(each.text == "!" for each in after)
    return _is_object(token, clause, context) or (
        any_has(after[:2], Cue.USE) and is_russian(token.text)
    )


def _is_weapon(token: Token, clause: Clause, context: Context) -> bool:
    """The axe of «Удар топором», in «рубанул его топором»."""
    if "ablt" not in token.grammar.tags or not context.cast.is_attack(token.abilities[0]):
        return False
    before = clause.before(token)
    has_victim = clause.has(Cue.HIM, Cue.FOE, Cue.AT) or context.named(before, context.cast.foes)
    is_governed = any_has(before[-1:], Cue.PREPOSITION)  # «Бью врага с топором».
    return any_has(before, Cue.STRIKES) and bool(has_victim) and not is_governed


def _begins_with_verb(token: Token, before: Tokens, after: Tokens) -> bool:
    """Spear Thrust, in "and thrusts the spear at him"."""
    mention = token.mention
    if mention is None or not mention.is_whole or mention.likeness != Likeness.INFLECTED:
        return False
    is_led = any(each.fighters or each.has(*_VERB_LEADERS) for each in before[-1:])
    return is_led and not token.is_capital and any_has(after[:1], Cue.AT)


def _is_object(token: Token, clause: Clause, context: Context) -> bool:
    """With a verb that no list foresaw: "he uncoiled into a lunge at her ribs"."""
    before, after = clause.before(token), clause.after(token)
    is_aimed = any_has(after[:2], Cue.AT) and not any_has(after[:3], Cue.MYSELF)
    if all(each.has(Cue.ARTICLE, Cue.HIS, Cue.AND, Cue.THEN, Cue.WHILE) for each in before):
        is_new = not any_has(before, Cue.THE, Cue.HIS, Cue.WHILE)
        return is_new and is_aimed and bool(context.named(after, context.cast.foes))
    if clause.tokens[0].has(Cue.WHILE):
        return False
    if is_russian(token.text):
        return is_aimed or any(each.grammar.is_verb for each in before)
    is_indefinite = any(each.has(Cue.ARTICLE) and not each.has(Cue.THE) for each in before[-3:])
    return is_aimed or is_indefinite or token.is_capital
