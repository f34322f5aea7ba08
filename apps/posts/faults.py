"""What can be wrong with a declaration, and the words for it."""

from dataclasses import dataclass
from enum import Enum, auto

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from apps.common.numbers import format_number
from apps.engine.checks import Check, Concentration, Problem, Reach
from apps.reports import phrases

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


def not_on_offer() -> str:
    return _("That can’t be chosen here. Choose another.")


def too_many_targets(most: int) -> str:
    message = ngettext(
        "This ability takes at most %(count)d target.",
        "This ability takes at most %(count)d targets.",
        most,
    )
    return message % {"count": most}


def fault_of(problem: Problem, result: Check) -> Fault:
    """One of the engine's problems."""
    return Fault(
        _words_for(problem, result),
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
