"""The numbers and problems of a check, in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from apps.campaigns.descriptions import SLOT_NAMES
from apps.common.numbers import format_number
from apps.common.types import Json
from apps.engine.checks import Budget, Check, Concentration, Problem, Reach
from apps.reports import phrases

MOST_PIPS = 12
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


@dataclass(frozen=True)
class Gauge:
    text: str
    used: float = 0
    available: float = 0

    @property
    def is_over(self) -> bool:
        return self.used > self.available

    @property
    def pips(self) -> list[str]:
        """One for each point, or none if there are too many to take in at a glance."""
        count = round(max(self.used, self.available))
        if count > MOST_PIPS:
            return []
        return [
            "over" if point >= self.available else "used" if point < self.used else "free"
            for point in range(count)
        ]


def gauges(result: Check) -> tuple[Gauge, ...]:
    if budget := result.budget:
        return (
            _gauge(_("Full: %(used)s of %(all)s"), budget.full_used, budget.full_available),
            _gauge(_("Short: %(used)s of %(all)s"), budget.short_used, budget.short_available),
        )
    if points := result.concentration:
        spent = points.invested + points.plan
        return (
            _gauge(_("Concentration: %(used)s of %(all)s"), spent, points.pool),
            Gauge(_("Time: %(time)s") % {"time": phrases.seconds(points.plan_seconds)}),
        )
    return ()


def problem(found: Problem, result: Check) -> str:
    if found.code == "over_concentration" and result.concentration:
        return _over_concentration(found, result.concentration)
    reach = result.budget.moves.get(found.step or "") if result.budget else None
    if found.code == "too_far" and reach:
        return _too_far(reach)
    return str(PROBLEMS[found.code])


def slot_and_reach(step_id: str, use: str, budget: Budget) -> Iterator[str]:
    if slot := budget.slots.get(step_id):
        yield _("total action") if slot == "total" else str(SLOT_NAMES[slot])
    if reach := budget.moves.get(step_id):
        yield phrases.metres(reach.distance)
        is_within = reach.limit is None or reach.distance <= reach.limit
        if is_within and reach.smallest_move not in (use, None):
            yield _("a step is enough") if reach.smallest_move == "step" else _("a walk is enough")


def uses_left(ability: str, spec: Json, state: Json) -> Iterator[str]:
    if spec.get("uses") is not None:
        count = state.get("used", {}).get(ability, 0)
        yield ngettext("used %(count)d time so far", "used %(count)d times so far", count) % {
            "count": count
        }
    if rounds := state.get("cooldowns", {}).get(ability):
        yield _("cooling down: %(rounds)s") % {"rounds": phrases.rounds(rounds)}


def _gauge(words: str, used: float, available: float) -> Gauge:
    numbers = {"used": format_number(used), "all": format_number(available)}
    return Gauge(words % numbers, used, available)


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
