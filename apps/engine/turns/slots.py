"""The budget of a turn, and which steps get a place in it (A1, A3, A4, A6, A7, A9, A11)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from apps.engine.common.actions import MOVES, Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.obstacles import RULING, Obstacle
from apps.engine.document import RoundDocument, Rules
from apps.engine.document.values import Slot
from apps.engine.numbers import round_down


@dataclass(frozen=True, slots=True)
class Price:
    """The slots that a step asks for. A waived or struck-out step asks for none."""

    slot: Slot | Literal["total"] | None
    full: int = 0
    short: int = 0


@dataclass(frozen=True, slots=True)
class Placing:
    """A step with its slots or what kept it from them, and the slots left after it."""

    action: Action
    price: Price
    obstacle: Obstacle | None
    full_left: int
    short_left: int


def waived(action: Action, rules: Rules) -> bool:
    return action.ruling.waive and rules.mode == "pve"


def budget(fighter: Combatant, kind: Literal["full", "short"]) -> int:
    return max(0, round_down(fighter.stat(kind).total))


def place_steps(
    document: RoundDocument, fighter: Combatant, plan: Iterable[Action]
) -> list[Placing]:
    """Give out the slots as declared, from the budget as it now stands."""
    full, short = budget(fighter, "full"), budget(fighter, "short")
    placings: list[Placing] = []
    for action in plan:
        price = _price(action, document.rules)
        obstacle = (
            (RULING if action.struck_out else None)
            or _conflict(document, action, price, placings)
            or _no_slot(price, full, short)
        )
        if obstacle is None:
            full, short = full - price.full, short - price.short
        placings.append(Placing(action, price, obstacle, full, short))
    return placings


def _price(action: Action, rules: Rules) -> Price:
    ability, rewrite = action.ability, action.ruling.rewrite
    if action.struck_out or waived(action, rules):
        return Price(None)
    moved_by_master = rewrite is not None and rewrite.slot is not None
    if action.routine == "run" and not moved_by_master and not rules.run_keeps_short:
        return Price("total", full=1, short=rules.short_slots)
    slot = ability.slot_in(rules.mode)
    return Price(slot, full=int(slot == "full"), short=int(slot == "short"))


def _no_slot(price: Price, full: int, short: int) -> Obstacle | None:
    if price.full > full:
        return Obstacle("no_slot", "A1", needed=price.full, available=full, slot="full")
    if price.short > short:
        return Obstacle("no_slot", "A1", needed=price.short, available=short, slot="short")
    return None


def _conflict(
    document: RoundDocument, action: Action, price: Price, earlier: Iterable[Placing]
) -> Obstacle | None:
    """Only a step that got a slot causes a conflict (F3), and a waived one is in none."""
    if price.slot is None:
        return None
    for other in earlier:
        if other.obstacle is not None or other.price.slot is None:
            continue
        if _excludes(document, other.action, action, price) or _excludes(
            document, action, other.action, other.price
        ):
            return Obstacle("conflict", "A9", by=other.action.id)
    return None


def _excludes(document: RoundDocument, charge: Action, other: Action, price: Price) -> bool:
    if charge.routine != "charge" or charge.step.charged is None:
        return False
    moves = other.routine in MOVES or other.ability.teleports
    excused = document.abilities[charge.step.charged].moves_while_charging
    return price.full > 0 or (moves and not excused)
