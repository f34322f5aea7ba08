"""How long the round lasts (T2, T3)."""

from collections.abc import Mapping

from apps.engine.common.actions import Orders
from apps.engine.common.system import System
from apps.engine.common.world import World
from apps.engine.document import RoundDocument
from apps.engine.events import EndReason
from apps.engine.numbers import to_milliseconds
from apps.engine.timeline.ending import end_round
from apps.engine.timeline.loop import Loop


def play(document: RoundDocument, orders: Mapping[str, Orders], system: System) -> World:
    loop = Loop(document, orders, system)
    length, reason = _natural_length(document, loop)
    stop_at = document.rulings.stop_at
    if stop_at is not None and to_milliseconds(stop_at) < length:
        length, reason = to_milliseconds(stop_at), "stop_at"
    if loop.arena.now > length:
        loop = Loop(document, orders, system)  # Finding the length took us past it.
    loop.play_until(length)
    end_round(loop, reason)
    return loop.arena.world


def _natural_length(document: RoundDocument, loop: Loop) -> tuple[int, EndReason]:
    rules = document.rules
    if document.rulings.length is not None:
        return to_milliseconds(document.rulings.length), "length"
    least = to_milliseconds(rules.min_length)
    actors = loop.arena.actors.values()
    if any(actor.declaration.steps and not actor.fighter.opening.npc for actor in actors):
        loop.play_until(to_milliseconds(rules.patience), or_someone_finishes=True)
    if loop.shortest is None:
        return max(to_milliseconds(rules.fallback_length), least), "nobody_finished"
    return (least, "min_length") if loop.shortest < least else (loop.shortest, "shortest")
