"""What a declaration takes, in words: points, seconds, slots and uses."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from apps.common.numbers import format_number
from apps.engine.checks import Budget, Check, Supply
from apps.engine.document import Ability, Fighter
from apps.engine.state import pools
from apps.posts.composer.declaration.menu import Menu
from apps.posts.services.declaring import Verdict
from apps.reports import phrases
from apps.ruleset.keys.slots import SLOT_NAMES

MOST_PIPS = 12
_SUPPLY = gettext_lazy("%(name)s: %(used)s of %(all)s")
_SUPPLY_LEFT = gettext_lazy("%(name)s: %(used)s of %(all)s, leaving %(left)s")
_UNSPENT = gettext_lazy("%(name)s: %(left)s to spend")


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


def supply_gauges(verdict: Verdict, menu: Menu) -> Iterator[Gauge]:
    """Each of the fighter's pools, and the items that the plan takes."""
    if not (verdict.check and (spending := verdict.check.spending)):
        return
    names, problems = menu.names, verdict.check.problems
    plan = [names.definition(step.use) for step in verdict.declaration.steps]
    for pool, level in pools(menu.states[verdict.fighter.key], menu.book.definitions).items():
        supply = spending.pools.get(pool, Supply(0, level.left))
        name = phrases.capitalised(names.stat(pool))
        if not supply.asked:
            # "0 of 10" would read as an empty pool.
            if level.maximum:
                yield Gauge(_UNSPENT % {"name": name, "left": format_number(supply.available)})
        elif any(pool in each.restores for each in plan):
            # What the plan restores may well pay for more than there is now.
            text = _SUPPLY % {"name": name, **_numbers(supply.asked, supply.available)}
            is_short = any(each.pool == pool for each in problems)
            yield Gauge(text, supply.asked, supply.available) if is_short else Gauge(text)
        else:
            yield _supply_gauge(name, supply)
    for item, supply in spending.items.items():
        yield _supply_gauge(names.item(item), supply)


def slot_and_reach(step_id: str, use: str, budget: Budget) -> Iterator[str]:
    if slot := budget.slots.get(step_id):
        yield _("total action") if slot == "total" else str(SLOT_NAMES[slot])
    if reach := budget.moves.get(step_id):
        yield phrases.metres(reach.distance)
        is_within = reach.limit is None or reach.distance <= reach.limit
        if is_within and reach.smallest_move not in (use, None):
            yield _("a step is enough") if reach.smallest_move == "step" else _("a walk is enough")


def uses_left(key: str, ability: Ability, state: Fighter) -> Iterator[str]:
    if ability.uses is not None:
        count = state.used.get(key, 0)
        yield ngettext("used %(count)d time so far", "used %(count)d times so far", count) % {
            "count": count
        }
    if rounds := state.cooldowns.get(key):
        yield _("cooling down: %(rounds)s") % {"rounds": phrases.rounds(rounds)}


def _supply_gauge(name: str, supply: Supply) -> Gauge:
    asked, available = supply.asked, supply.available
    words = _SUPPLY_LEFT if 0 < asked <= available else _SUPPLY
    values = {"name": name, "left": format_number(available - asked), **_numbers(asked, available)}
    return Gauge(words % values, asked, available)


def _gauge(words: str, used: float, available: float) -> Gauge:
    return Gauge(words % _numbers(used, available), used, available)


def _numbers(used: float, available: float) -> dict[str, str]:
    return {"used": format_number(used), "all": format_number(available)}
