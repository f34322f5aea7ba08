"""A round of Turns: every fighter's turn, in order (A2)."""

from collections.abc import Mapping

from apps.engine.common.actions import Orders
from apps.engine.common.health import follow_the_maximum
from apps.engine.common.rulings import record_opening_rulings
from apps.engine.common.system import System
from apps.engine.common.world import World, open_world
from apps.engine.document import RoundDocument
from apps.engine.events import InitiativeRolled
from apps.engine.turns.charging import Charges
from apps.engine.turns.counters import Counters
from apps.engine.turns.defence import Defences
from apps.engine.turns.moves import Floor
from apps.engine.turns.order import missing_initiative, turn_order
from apps.engine.turns.turn import Contest, Turn


def play(document: RoundDocument, orders: Mapping[str, Orders], system: System) -> World:
    floor = Floor(document)
    world = open_world(document, system, floor)
    contest = Contest(
        world, floor, Charges(world), Defences(world, orders), Counters(world, orders)
    )
    record_opening_rulings(world, orders)
    for fighter in world.fighters.values():
        follow_the_maximum(world.log, fighter)
        contest.charges.lose_if_unable(fighter)
    for each, rolls in missing_initiative(document).items():
        world.log.add(InitiativeRolled(**world.log.about(each), rule="G11", rolls=rolls))
        world.fighters[each].initiative = tuple(roll.total for roll in rolls)
    for number, (each, initiative) in enumerate(turn_order(document).items(), start=1):
        world.log.turn = number
        Turn(contest, world.fighters[each]).play(orders[each].plan, initiative)
    world.log.turn = None
    return world
