"""The event loop: from one instant at which something happens to the next (T15)."""

from collections.abc import Mapping

from apps.engine.common.actions import Orders
from apps.engine.common.health import follow_the_maximum
from apps.engine.common.obstacles import RULING, cancel
from apps.engine.common.rulings import record_opening_rulings
from apps.engine.common.system import System
from apps.engine.document import RoundDocument
from apps.engine.numbers import to_milliseconds
from apps.engine.timeline.actor import Actor
from apps.engine.timeline.agenda import Instant
from apps.engine.timeline.arena import Arena
from apps.engine.timeline.concentration import open_pool
from apps.engine.timeline.dropping import drop_the_unable
from apps.engine.timeline.finishing import finish_steps
from apps.engine.timeline.landing import land_attacks
from apps.engine.timeline.perception import plain_reaction
from apps.engine.timeline.readying import ready_responses
from apps.engine.timeline.sentries import Sentries
from apps.engine.timeline.starting import start_steps
from apps.engine.timeline.triggers import Triggers, copies_of, fire


class Loop:
    """A round played up to `arena.now`. `shortest` is when the `first_finished` were (T2)."""

    def __init__(
        self, document: RoundDocument, orders: Mapping[str, Orders], system: System
    ) -> None:
        self.arena = arena = Arena(document, orders, system)
        self.shortest: int | None = None
        self.first_finished: list[str] = []
        record_opening_rulings(arena.world, orders)
        for actor in arena.actors.values():
            self._prepare(actor, orders[actor.id])
        waiting = [copies for actor in arena.actors.values() for copies in copies_of(actor)]
        self._triggers = Triggers(arena, waiting)
        self._sentries = Sentries(arena, waiting)
        self._play_instant(0, shaken=set(arena.actors))

    def play_until(self, end: int, *, or_someone_finishes: bool = False) -> None:
        arena = self.arena
        while arena.now < end and not (or_someone_finishes and self.shortest is not None):
            now = arena.lookout.next_crossing(min(arena.agenda.next_time, end))
            self._play_instant(now, shaken=set())

    def _play_instant(self, now: int, shaken: set[str]) -> None:
        """The five stages of T15, with the checks that F1 and F2 put between them."""
        arena = self.arena
        arena.set_time(now)
        due = arena.agenda.at(now)
        if due.finishing:
            shaken |= finish_steps(arena, due.finishing)
        if due.landing:
            shaken |= land_attacks(arena, due.landing, self._triggers)
        if shaken:
            drop_the_unable(arena, shaken)
        arena.resume_motion()
        self._look_around(due)
        if due.readying:
            ready_responses(arena, due.readying)
        start_steps(arena, self._triggers)
        arena.resume_motion()
        self._see_who_is_finished()
        arena.stirred.clear()
        arena.agenda.strike_next()

    def _prepare(self, actor: Actor, orders: Orders) -> None:
        arena = self.arena
        open_pool(arena.log, actor, arena.rules)
        follow_the_maximum(arena.log, actor.fighter)
        if actor.movement is not None:
            arena.field.limit_way(actor.id, actor.movement.metres)
        for action in orders.actions():
            if action.struck_out:
                cancel(arena.world, action, RULING)
        for each in actor.responses:
            ruling = arena.world.document.rulings.responses.get(each.response.id)
            if each.response.when.event == "other" and ruling and ruling.at is not None:
                arena.agenda.at(to_milliseconds(ruling.at)).circumstances.append((actor, each))

    def _look_around(self, due: Instant) -> None:
        """Fire the responses that no step sets off."""
        self._sentries.look()
        for actor, response in due.circumstances:
            if not actor.out:
                fire(self.arena, actor, response, plain_reaction(self.arena, actor.fighter))

    def _see_who_is_finished(self) -> None:
        arena = self.arena
        if self.shortest is None:
            self.first_finished = sorted(
                each for each in arena.stirred if arena.actors[each].finished
            )
            if self.first_finished:
                self.shortest = arena.now
