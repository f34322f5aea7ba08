"""What can be wrong with a declaration, and the words for it."""

from dataclasses import dataclass
from enum import Enum, auto

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from apps.common.numbers import format_number
from apps.engine.checks import Check, Concentration, Problem, Reach, Spending, Supply
from apps.engine.document import Fighter
from apps.reports import phrases
from apps.ruleset.book import Book

PROBLEMS = {
    "vigilance_without_alert": gettext_lazy(
        "Points in vigilance are paid, but count only if you are on guard."
    ),
    "over_slots": gettext_lazy("No slot is left for this action."),
    "conflict": gettext_lazy("A charge can’t share a turn with a move or another full action."),
    "waiver_in_pvp": gettext_lazy("The rules can’t be waived in PvP."),
    "too_far": gettext_lazy("That is too far."),
    "unprepared": gettext_lazy("This ability needs its preparation turns first."),
    "no_uses": gettext_lazy("This ability has no uses left in this fight."),
    "cooling_down": gettext_lazy("This ability is still cooling down."),
}
ENOUGH = {
    "step": gettext_lazy("A step is enough."),
    "walk": gettext_lazy("It takes a walk."),
    "run": gettext_lazy("It takes a run."),
    None: gettext_lazy("No single move goes that far."),
}


class Weight(Enum):
    # It can't be posted.
    REFUSES = auto()
    # It breaks a rule. It can be posted, flagged for the master.
    FLAGS = auto()
    # It is allowed, but hardly ever meant.
    WASTES = auto()
    WARNS = auto()


@dataclass(frozen=True)
class Fault:
    text: str
    weight: Weight = Weight.REFUSES
    # The id of the step or response at fault, or "" for the declaration itself.
    about: str = ""
    # Which of its keys, as JSON spells it, or "" for the whole.
    key: str = ""

    @property
    def is_warning(self) -> bool:
        return self.weight in (Weight.WASTES, Weight.WARNS)


def unknown_fighter() -> str:
    """One message for the hidden, the departed and the invented, so that it tells nothing."""
    return _("That fighter is not in the fight. Choose another.")


def unusable_ability() -> str:
    return _("That ability can’t be used here. Choose another.")


def unknown_item() -> str:
    return _("That item isn’t carried. Choose another.")


def unknown_attack() -> str:
    """One message for the secret, the withdrawn and the invented."""
    return _("That attack is no longer declared. Check what this defence is to meet.")


def none_left(name: str) -> str:
    return _("%(name)s: none is left.") % {"name": name}


def not_on_offer() -> str:
    return _("That can’t be chosen here. Choose another.")


def too_many_targets(most: int) -> str:
    message = ngettext(
        "This ability takes at most %(count)d target.",
        "This ability takes at most %(count)d targets.",
        most,
    )
    return message % {"count": most}


def fault_of(problem: Problem, result: Check, state: Fighter, book: Book) -> Fault:
    """One of the engine's problems."""
    return Fault(
        _lack(problem, result, state, book) or _words_for(problem, result),
        Weight.WARNS if problem.warning else Weight.FLAGS,
        about=problem.step or problem.response or "",
        key=problem.field or "",
    )


def _words_for(found: Problem, result: Check) -> str:
    if found.code == "over_concentration" and result.concentration:
        return _over_concentration(found, result.concentration)
    reach = result.budget.moves.get(found.step or "") if result.budget else None
    if found.code == "too_far" and reach:
        return _too_far(reach)
    return str(PROBLEMS[found.code])


def _lack(found: Problem, result: Check, state: Fighter, book: Book) -> str:
    """`state` is the fighter's own."""
    spending = result.spending or Spending({}, {})
    if found.pool:
        return _not_enough(
            capfirst(book.stat_name(found.pool)) or "", spending.pools.get(found.pool)
        )
    if not found.item:
        return ""
    item, supply = book.items[found.item], spending.items.get(found.item)
    if not state.items.get(found.item):
        return none_left(item.name)
    if item.spec.held and not (supply and supply.asked > supply.available):
        return _("%(name)s: not in hand. Take it in hand first.") % {"name": item.name}
    return _not_enough(item.name, supply)


def _not_enough(name: str, supply: Supply | None) -> str:
    """A response's costs are in no `supply`."""
    if supply is None or supply.asked <= supply.available:
        return _("%(name)s: not enough for this.") % {"name": name}
    numbers = {"needed": format_number(supply.asked), "left": format_number(supply.available)}
    message = _("%(name)s: not enough. All this needs %(needed)s, and there is %(left)s.")
    return message % {"name": name, **numbers}


def _over_concentration(found: Problem, points: Concentration) -> str:
    if found.response:
        words = _(
            "Not enough concentration: this response needs %(needed)s, and there is %(pool)s."
        )
        needed = points.invested + points.responses[found.response]
    else:
        words = _("Not enough concentration: all this needs %(needed)s, and there is %(pool)s.")
        needed = points.invested + points.plan
    return words % {"needed": format_number(needed), "pool": format_number(points.pool)}


def _too_far(reach: Reach) -> str:
    distances = {"far": phrases.metres(reach.distance), "limit": phrases.metres(reach.limit or 0)}
    too_far = _("That is %(far)s, and this move goes up to %(limit)s.") % distances
    return f"{too_far} {ENOUGH[reach.smallest_move]}"
