"""Part A of the rules: one post after another, each within a budget. Start reading at `turn`."""

from apps.engine.turns.order import turn_order
from apps.engine.turns.system import Turns

__all__ = ["TURNS", "check", "play", "turn_order"]

TURNS = Turns()
check, play = TURNS.check, TURNS.play
