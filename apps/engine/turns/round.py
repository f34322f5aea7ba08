"""A round of Turns: every fighter's turn, in order (A2)."""

from collections.abc import Mapping

from apps.engine.common.actions import Orders
from apps.engine.common.rulings import record_opening_rulings
from apps.engine.common.world import World, open_world
from apps.engine.document import RoundDocument
from apps.engine.turns.charging import Charges
from apps.engine.turns.defence import Defences
from apps.engine.turns.moves import Board
from apps.engine.turns.order import turn_order
from apps.engine.turns.turn import Table, Turn


def play(document: RoundDocument, orders: Mapping[str, Orders]) -> World:
    board = Board(document)
    world = open_world(document, board)
    table = Table(world, board, Charges(world), Defences(document, orders))
    record_opening_rulings(world, orders)
    for fighter in world.fighters.values():
        table.charges.lose_if_unable(fighter)
    for number, (each, initiative) in enumerate(turn_order(document).items(), start=1):
        world.log.turn = number
        Turn(table, world.fighters[each]).play(orders[each].plan, initiative)
    world.log.turn = None
    return world
