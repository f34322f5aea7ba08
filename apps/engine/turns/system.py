from collections.abc import Mapping

from apps.engine.checks import Check
from apps.engine.common.actions import Orders
from apps.engine.common.system import NUMBERS, System
from apps.engine.common.world import World
from apps.engine.document import Ability, RoundDocument
from apps.engine.turns.checking import check
from apps.engine.turns.round import play


class Turns(System):
    key = "turns"
    features = NUMBERS | frozenset(
        {"turn_order", "slots", "modes", "moves", "charges", "answers", "counters", "initiative"}
    )
    built_in = {
        "other": Ability(),
        "step": Ability(slot="short"),
        "walk": Ability(slot="full"),
        "run": Ability(slot="full"),
        "charge": Ability(slot="full"),
        "defend": Ability(slot="full", slot_pve="free"),
        "abandon": Ability(slot="free"),
    }
    stats = frozenset({"max_health", "accuracy", "evasion", "armour", "full", "short"})
    movement_clause = "A6"

    def play(self, document: RoundDocument, orders: Mapping[str, Orders]) -> World:
        return play(document, orders, self)

    def check(self, document: RoundDocument, fighter_id: str, orders: Orders) -> Check:
        return check(document, fighter_id, orders)
