"""The state of a Timeline round in play, which the stages of an instant hand on."""

from collections.abc import Mapping

from apps.engine.common.actions import Action, Orders
from apps.engine.common.obstacles import Obstacle, cancel
from apps.engine.common.system import System
from apps.engine.common.world import open_world
from apps.engine.document import RoundDocument
from apps.engine.numbers import to_seconds
from apps.engine.timeline.actor import Actor, StepList
from apps.engine.timeline.agenda import Agenda
from apps.engine.timeline.motion.field import Field
from apps.engine.timeline.motion.lookout import Lookout, Watch
from apps.engine.timeline.motion.speed import speed


class Arena:
    """`stirred` are those who may be able to start a step, or be finished, in this instant.

    `altered` are those who may see or be seen differently since the sentries last looked.
    """

    def __init__(
        self, document: RoundDocument, orders: Mapping[str, Orders], system: System
    ) -> None:
        self.rules = document.rules
        self.field = Field(document)
        self.lookout = Lookout(self.field)
        self.agenda = Agenda()
        self.world = open_world(document, system, self.field)
        self.log = self.world.log
        self.actors = {
            each: Actor(fighter, orders[each], document.rulings)
            for each, fighter in self.world.fighters.items()
        }
        self.stirred = set(self.actors)
        self.altered: set[str] = set()
        self.range_watches: dict[str, list[Watch]] = {}  # Of those who wait for range (T13).
        self.defences: dict[str, Action] = {}  # The latest that each fighter finished (G8).
        self.coverers = [
            each for each in self.actors if any(a.ability.covers for a in orders[each].actions())
        ]
        self.set_time(0)

    def set_time(self, now: int) -> None:
        self.now = self.field.now = now
        self.log.time = to_seconds(now)

    def steer(self, actor: Actor) -> None:
        """Bring the fighter's motion into line with its movement, its speed and its step (T14)."""
        movement, current = actor.movement, actor.current
        if movement is None:
            return
        still = actor.out or (current is not None and current.action.ability.stationary)
        metres = 0 if still else speed(actor.fighter, movement.pace, self.rules)
        self.field.steer(actor.id, movement, metres)

    def resume_motion(self) -> None:
        if self.field.halted:
            self.lookout.review(*self.field.regroup())

    def show_anew(self, actor: Actor) -> None:
        """The sentries have had this instant's look, so they see a change 1 ms later (F5)."""
        self.altered.add(actor.id)
        self.agenda.at(self.now + 1)

    def end_step(self, actor: Actor) -> None:
        """Free the fighter from the step under way, however it ended."""
        current, actor.current = actor.current, None
        self.stirred.add(actor.id)
        if current is not None and current.action.ability.stationary:
            self.steer(actor)

    def lose_step(self, actor: Actor, obstacle: Obstacle) -> None:
        if actor.current is not None:
            cancel(self.world, actor.current.action, obstacle, to_seconds(actor.current.started))
            self.end_step(actor)

    def lose_list(self, steps: StepList, obstacle: Obstacle) -> None:
        while steps.steps:
            cancel(self.world, steps.steps.popleft(), obstacle)
