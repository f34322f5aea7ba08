"""The steps, the movement and the guard that a run of clauses declares."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from apps.reader.finding.clauses import Clause
from apps.reader.finding.context import Context, Referent
from apps.reader.finding.moving import movement_in
from apps.reader.finding.targets import named_target, receiver
from apps.reader.finding.uses import Usage, judge
from apps.reader.reading import Find, OnGuard, Step
from apps.reader.sentences import Token, Tokens, any_has, span_of
from apps.reader.vocabulary import Cue

_MOST_TIMES = 10
_TIMES = {"x", "х", "×"}


class Deed(NamedTuple):
    """A find, with what tells a second use of an ability from a second mention of it."""

    find: Find
    is_new: bool = False
    names_its_target: bool = False


def deeds_in(
    clauses: Sequence[Clause], context: Context, provoker: Referent | None = None
) -> Iterator[Deed]:
    """In a response, an attack that names nobody goes to the `provoker`."""
    for clause in clauses:
        deeds = [
            (token.span.start, deed)
            for token in clause.tokens
            if token.abilities
            for deed in _uses(token, clause, clauses, context, provoker)
        ]
        if moved := movement_in(clause, clauses, context):
            cues = (Cue.GO, Cue.RUN, Cue.APPROACH, Cue.RETREAT, Cue.BACK, Cue.METRES, Cue.PACES)
            start = next(each.span.start for each in clause.tokens if each.has(*cues, Cue.FEET))
            is_new = context.is_summary and clause is clauses[0]
            deeds.append((start, Deed(moved, is_new)))
        if clause.is_declared:
            deeds += [(0, Deed(find)) for find in _stances(clause, context)]
        yield from (deed for _start, deed in sorted(deeds, key=lambda pair: pair[0]))


def _stances(clause: Clause, context: Context) -> Iterator[Find]:
    span = span_of(clause.tokens)
    if not context.cast.has_turns:
        if clause.has(Cue.ON_GUARD):
            yield Find(OnGuard(), span)
        return
    for token in clause.tokens:
        if token.has(Cue.DEFEND) and not token.mention:
            is_stat = any(each.number for each in clause.after(token)[:2])
            is_noun = not context.is_summary and any_has(
                clause.before(token)[-1:], Cue.THE, Cue.HIS
            )
            is_label = any(each.abilities for each in clause.after(token)[:2])
            is_label = is_label and clause.after(token)[0].word.is_mark
            if not (is_stat or is_noun or is_label):
                yield Find(Step("defend"), span)


def _uses(
    token: Token,
    clause: Clause,
    clauses: Sequence[Clause],
    context: Context,
    provoker: Referent | None,
) -> Iterator[Deed]:
    usage = judge(token, clause, clauses, context, is_answer=provoker is not None)
    if usage == Usage.NOT_USED:
        return
    key = token.abilities[0]
    before, after = clause.before(token), clause.after(token)
    span, names = span_of(clause.tokens), token.naming(key)
    is_charging = any(each.has(Cue.CHARGE) and not each.mention for each in (*before, *after[:2]))
    if context.cast.has_turns and is_charging and not _is_released(before):
        is_plain = len(token.abilities) == 1 and bool(token.mention and token.mention.has_head)
        yield Deed(Find(Step("charge", charged=key), span, names, is_plain))
        return
    named = None
    if context.cast.is_attack(key):
        named = named_target(token, clause, clauses, context)
        whom = named or provoker or context.foe(is_pointed_at=clause.has(Cue.HIM, Cue.FOE))
    else:
        whom = receiver(token, clause, clauses, context)
    is_sure = usage == Usage.USED and whom.is_sure
    find = Find(Step(key, whom.key), span, names + whom.names, is_sure)
    names_its_target = context.named(clause.tokens, [whom.key or ""]) is not None
    is_entry = context.passage.is_listed or bool(context.passage.heading - {Cue.SUMMARY})
    is_first = not any(key in each.abilities for each in before)
    is_new = any_has(before[-3:], Cue.AGAIN) or (
        context.is_summary and is_first and (is_entry or names_its_target or clause.has(Cue.THEN))
    )
    yield Deed(find, is_new, names_its_target)
    for _ in range(_times(before, after) - 1):
        yield Deed(_at_second_target(find, clause, clauses, context), is_new=True)


def _is_released(before: Tokens) -> bool:
    """As in "looses the bolt that she prepared"."""
    verbs = [token for token in before if token.has(Cue.CHARGE, Cue.USE)]
    return bool(verbs) and not verbs[-1].has(Cue.CHARGE)


def _times(before: Tokens, after: Tokens) -> int:
    if any_has([*before[-3:], *after[:5]], Cue.TWICE):
        return 2
    near = [*before[-2:], *after[:5]]
    counts = [
        second.number or first.number
        for first, second in pairwise(near)
        if first.text in _TIMES or second.text in _TIMES
    ]
    if before and ((before[-1].text.isalpha() and before[-1].number) or len(before) == 1):
        counts.append(before[-1].number)
    return int(next((count for count in counts[::-1] if count and 1 <= count <= _MOST_TIMES), 1))


def _at_second_target(
    find: Find, clause: Clause, clauses: Sequence[Clause], context: Context
) -> Find:
    """As in "two bolts, one at Ada and one at Bo"."""
    step = find.item
    if not isinstance(step, Step) or step.target not in context.cast.foes:
        return find
    rest = [token for each in clauses[clauses.index(clause) :][:3] for token in each.tokens]
    if sum(bool(token.abilities) for token in rest) > 1 or any_has(rest, Cue.RETREAT, Cue.METRES):
        return find
    other = context.named(rest, context.cast.foes - {step.target})
    if other is None or other.key is None:
        return find
    return replace(find, item=replace(step, target=other.key), names=find.names[:1] + other.names)
