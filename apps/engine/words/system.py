from collections.abc import Mapping

from apps.engine.checks import Check
from apps.engine.common.actions import Orders
from apps.engine.common.system import System
from apps.engine.common.trail import Trail
from apps.engine.common.world import World, open_world
from apps.engine.document import RoundDocument


class Words(System):
    """Nothing is worked out, so a round closes as it opened, but for the master's word (W3)."""

    key = "words"
    features = frozenset({"intent", "statuses", "turn_order"})
    built_in = {}
    stats = frozenset()
    movement_clause = "W1"

    def play(self, document: RoundDocument, orders: Mapping[str, Orders]) -> World:
        return open_world(document, self, _Nowhere(document))

    def check(self, document: RoundDocument, fighter_id: str, orders: Orders) -> Check:
        return Check(problems=())


class _Nowhere:
    """A ground on which nobody moves."""

    def __init__(self, document: RoundDocument) -> None:
        self._fighters = document.fighters

    def position(self, fighter: str) -> complex:
        return complex(*self._fighters[fighter].at)

    def teleport(self, fighter: str, to: complex) -> None:
        pass

    def shift(self, fighter: str, to: complex) -> None:
        pass

    def trail(self, fighter: str) -> Trail:
        return Trail(self.position(fighter))
