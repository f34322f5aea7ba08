"""Whose evasion counts (A5)."""

from collections.abc import Iterable, Mapping

from apps.engine.common.actions import Action, Orders
from apps.engine.common.attacks import Guard
from apps.engine.common.combatant import Combatant
from apps.engine.document import RoundDocument
from apps.engine.turns.slots import Placing, place_steps


class Defences:
    def __init__(self, document: RoundDocument, orders: Mapping[str, Orders]) -> None:
        self._document = document
        self._orders = orders
        self._standing: dict[str, set[str]] = {}  # The `defend` steps of those whose turn came.

    def settle(self, fighter: Combatant, placings: Iterable[Placing]) -> None:
        self._standing[fighter.id] = _defend_steps(placings)

    def lose(self, action: Action) -> None:
        self._standing[action.user].discard(action.id)

    def guard_of(self, target: Combatant) -> Guard:
        if target.unable:
            return Guard("unable")
        if self._document.rules.mode == "pve":
            return Guard("pve")
        steps = self._standing.get(target.id)
        if steps is None:
            steps = _defend_steps(place_steps(self._document, target, self._orders[target.id].plan))
        return Guard("declared" if steps else "undeclared")


def _defend_steps(placings: Iterable[Placing]) -> set[str]:
    return {
        each.action.id
        for each in placings
        if each.action.routine == "defend" and each.obstacle is None
    }
