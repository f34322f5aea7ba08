"""Who goes when (A2, H8)."""

from apps.engine.common.combatant import Combatant
from apps.engine.document import RoundDocument
from apps.engine.events import Tally


def turn_order(document: RoundDocument) -> dict[str, Tally | None]:
    """The fighters in turn order, each with the stat that placed it, if a stat did."""
    order = document.order or sorted(document.fighters)
    stat = document.rules.order_by
    if stat is None:
        return dict.fromkeys(order)
    values = {each: Combatant.in_document(document, each).stat(stat) for each in order}
    return {each: values[each] for each in sorted(order, key=lambda each: -values[each].total)}
