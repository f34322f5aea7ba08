"""Everything that one sentence declares."""

from dataclasses import replace

from apps.reader.finding.clauses import clauses_in
from apps.reader.finding.context import UNKNOWN, Context, Referent
from apps.reader.finding.deeds import Deed, deeds_in
from apps.reader.finding.investing import investments_in
from apps.reader.finding.ledger import Ledger
from apps.reader.finding.responses import Conditional, cause_of, split_conditionals
from apps.reader.reading import TRIGGER, Find, Movement, Response, Step
from apps.reader.sentences import Tokens, any_has, span_of
from apps.reader.vocabulary import Cue

SHORTEST_STAT_LIST = 4


def read_sentence(sentence: Tokens, context: Context, ledger: Ledger) -> None:
    if sentence[-1].text != "?":
        plan, conditionals = split_conditionals(
            _less_investments(sentence, context, ledger), context
        )
        _read_plan(plan, context, ledger)
        context.note(plan)
        for conditional in conditionals:
            _read_conditional(conditional, context, ledger)
    else:
        context.note(sentence)


def _less_investments(sentence: Tokens, context: Context, ledger: Ledger) -> Tokens:
    if context.cast.has_turns:
        return sentence
    skills = set()
    for find, token in investments_in(sentence, is_summary=context.is_summary):
        ledger.add(Deed(find))
        skills.add(token)
    return [token for token in sentence if token not in skills]


def _read_plan(plan: Tokens, context: Context, ledger: Ledger) -> None:
    clauses = clauses_in(plan, context)
    is_inventory = _is_inventory(plan)
    for deed in deeds_in(clauses, context):
        ledger.add(Deed(replace(deed.find, is_sure=False)) if is_inventory else deed)
    for clause in clauses:
        names_none = not any(token.abilities for token in clause.tokens)
        if clause.is_declared and clause.has(Cue.ANOTHER) and names_none:
            rest = plan[plan.index(clause.tokens[0]) :]
            whom = context.named(rest, context.cast.foes) or UNKNOWN
            ledger.repeat_attack(span_of(clause.tokens), whom.key)


def _is_inventory(tokens: Tokens) -> bool:
    """Many abilities in a row, with no target and no order, are what the fighter has."""
    abilities = {token.abilities for token in tokens if token.abilities}
    is_ordered = any(token.fighters or token.text == "→" or token.has(Cue.THEN) for token in tokens)
    return len(abilities) >= SHORTEST_STAT_LIST and not is_ordered


def _read_conditional(conditional: Conditional, context: Context, ledger: Ledger) -> None:
    condition, answer = conditional
    if any_has(condition, Cue.UNREAL, Cue.PAST) and not context.is_summary:
        return
    cause = cause_of(condition, context)
    by = cause.trigger.by
    if cause.trigger.event == "other" or by == context.cast.actor or context.cast.has_turns:
        provoker = context.named(condition, context.cast.foes) or context.foe(is_pointed_at=True)
    else:
        provoker = Referent(by or TRIGGER)
    answered = Ledger(context.cast)
    for deed in deeds_in(clauses_in(answer, context, is_answer=True), context, provoker):
        answered.add(deed)
    if context.cast.has_turns:  # Which has no responses.
        for find in answered.finds:
            ledger.add(Deed(replace(find, is_sure=False)))
        return
    finds = [find for find in answered.finds if find.is_sure] or answered.finds
    steps = tuple(find.item for find in finds if isinstance(find.item, Step))
    movement = next((find.item for find in finds if isinstance(find.item, Movement)), None)
    if (
        movement
        and movement.fighter not in context.cast.allies
        and not any(t.fighters for t in answer)
    ):
        movement = replace(movement, fighter=provoker.key)
    if steps or movement:
        names = cause.names + tuple(name for find in finds for name in find.names)
        is_sure = cause.is_sure and all(find.is_sure for find in finds)
        span = span_of(sorted([*condition, *answer], key=lambda token: token.span))
        ledger.add(Deed(Find(Response(cause.trigger, steps, movement), span, names, is_sure)))
