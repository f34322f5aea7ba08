"""Whose evasion counts (A5)."""

from collections.abc import Iterable, Mapping

from apps.engine.common.actions import Action, Orders
from apps.engine.common.attacks import Guard
from apps.engine.common.combatant import Combatant
from apps.engine.document import RoundDocument
from apps.engine.turns.slots import Placing, budget, place_steps


class Defences:
    def __init__(self, document: RoundDocument, orders: Mapping[str, Orders]) -> None:
        self._document = document
        self._orders = orders
        self._standing: dict[str, set[str]] = {}  # The `defend` steps of those whose turn came.
        self._foreseen: dict[tuple[str, int, int], set[str]] = {}  # By fighter and budget.

    def settle(self, fighter: Combatant, placings: Iterable[Placing]) -> None:
        self._standing[fighter.id] = _defend_steps(placings)

    def lose(self, action: Action) -> None:
        self._standing[action.user].discard(action.id)

    def guard_of(self, target: Combatant) -> Guard:
        if target.unable:
            return Guard("unable")
        if self._document.rules.mode == "pve":
            return Guard("pve")
        steps = self._standing[target.id] if target.id in self._standing else self._foresee(target)
        return Guard("declared" if steps else "undeclared")

    def _foresee(self, fighter: Combatant) -> set[str]:
        """Before its turn, a defence is judged on the budget as it now stands."""
        key = fighter.id, budget(fighter, "full"), budget(fighter, "short")
        if key not in self._foreseen:
            plan = self._orders[fighter.id].plan
            self._foreseen[key] = _defend_steps(place_steps(self._document, fighter, plan))
        return self._foreseen[key]


def _defend_steps(placings: Iterable[Placing]) -> set[str]:
    return {
        each.action.id
        for each in placings
        if each.action.routine == "defend" and each.obstacle is None
    }
