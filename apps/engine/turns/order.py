"""Who goes when (A2, H8, G9, G11)."""

from apps.engine.common.combatant import Combatant
from apps.engine.document import RoundDocument
from apps.engine.events import Tally
from apps.engine.lineup import behind_owners, opening_order, roll_initiative, with_initiative


def turn_order(document: RoundDocument) -> dict[str, Tally | None]:
    """The fighters in turn order, each with the stat that placed it, if a stat did."""
    states, stat = document.fighters, document.rules.order_by
    if document.order:
        order = list(document.order)
    else:
        rolls = missing_initiative(document)
        rolled = {each: with_initiative(states[each], rolls[each]) for each in rolls}
        order = opening_order(states | rolled, sorted(states))
    if stat is None:
        return dict.fromkeys(behind_owners(order, states, obeying_too=False))
    values = {each: Combatant.in_document(document, each).stat(stat) for each in order}
    order.sort(key=lambda each: -values[each].total)
    return {each: values[each] for each in behind_owners(order, states)}


def missing_initiative(document: RoundDocument) -> dict[str, tuple[Tally, ...]]:
    """A document that gives no order has it rolled, for each fighter that has yet to roll."""
    if document.order or not document.rules.initiative:
        return {}
    return {
        each: roll_initiative(each, state, document, document.seed)
        for each, state in sorted(document.fighters.items())
        if not state.initiative
    }
