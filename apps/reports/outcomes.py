"""How a step can end, in a word or two."""

from apps.engine.events import AttackLanded
from apps.reports.language import gettext_lazy, pgettext_lazy
from apps.ruleset.keys.slots import SLOT_NAMES

OUTCOMES = {
    "done": pgettext_lazy("outcome", "done"),
    "failed": pgettext_lazy("outcome", "failed"),
    "hit": pgettext_lazy("outcome", "hit"),
    "miss": pgettext_lazy("outcome", "miss"),
    "blocked": pgettext_lazy("outcome", "blocked"),
    "cancelled": pgettext_lazy("outcome", "cancelled"),
}
CANCELLATIONS = {
    "ruling": pgettext_lazy("outcome", "cancelled by the master"),
    "out_of_time": pgettext_lazy("outcome", "out of time"),
    "no_concentration": pgettext_lazy("outcome", "not enough concentration"),
    "no_slot": pgettext_lazy("outcome", "no action left for it"),
    "out_of_range": pgettext_lazy("outcome", "out of range"),
    "not_triggered": pgettext_lazy("outcome", "not triggered"),
    "replaced": pgettext_lazy("outcome", "replaced by a response"),
    "interrupted": pgettext_lazy("outcome", "interrupted"),
    "unable": pgettext_lazy("outcome", "unable to act"),
    "target_down": pgettext_lazy("outcome", "the target is already down"),
    "forbidden": pgettext_lazy("outcome", "prevented by a condition"),
    "unprepared": pgettext_lazy("outcome", "not prepared"),
    "conflict": pgettext_lazy("outcome", "conflicts with an earlier action"),
    "no_uses": pgettext_lazy("outcome", "no uses left"),
    "cooling_down": pgettext_lazy("outcome", "still cooling down"),
    "no_item": pgettext_lazy("outcome", "the item isn’t ready"),
    "no_resource": pgettext_lazy("outcome", "can’t be paid for"),
    "not_commanded": pgettext_lazy("outcome", "no command was given"),
}
SLOTS = {**SLOT_NAMES, "total": gettext_lazy("total action")}


def comparison_sign(blow: AttackLanded) -> str:
    """What is true of the two numbers, since a degree or a tie may turn the outcome (G5, G6)."""
    if blow.accuracy.total < blow.evasion.total:
        return "<"
    is_a_tie = blow.accuracy.total == blow.evasion.total
    return "=" if is_a_tie and blow.outcome == "miss" else "≥"
