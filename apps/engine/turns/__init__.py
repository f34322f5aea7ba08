"""Part A of the rules: one post after another, each within a budget. Start reading at `turn`."""

from apps.engine.turns.checking import check
from apps.engine.turns.order import turn_order
from apps.engine.turns.round import play

__all__ = ["check", "play", "turn_order"]
