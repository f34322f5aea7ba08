"""The `within` trigger (T11, T9, F2, F5)."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from apps.engine.timeline.actor import Actor
from apps.engine.timeline.arena import Arena
from apps.engine.timeline.motion.lookout import Watch
from apps.engine.timeline.perception import concealment, plain_reaction
from apps.engine.timeline.triggers import Copies, fire, note_unnoticed


class Sentries:
    """The rule has them look at every instant. Those for whom nothing changed needn't."""

    def __init__(self, arena: Arena, waiting: Iterable[Copies]) -> None:
        self._arena = arena
        self._due: set[str] = set()
        by_actor = defaultdict(list)
        for copies in waiting:
            if copies.when.event == "within":
                by_actor[copies.actor].append(copies)
        self._sentries = {
            actor.id: Sentry(arena, actor, own, self._due.add) for actor, own in by_actor.items()
        }

    def look(self) -> None:
        if altered := self._arena.altered:
            for fighter, sentry in self._sentries.items():
                if fighter in altered or not sentry.near.keys().isdisjoint(altered):
                    self._due.add(fighter)
            altered.clear()
        for fighter in sorted(self._due):
            self._sentries[fighter].look()
        self._due.clear()


class Sentry:
    """One fighter's watch. `near` has the least of its distances that each other is within."""

    def __init__(
        self, arena: Arena, actor: Actor, waiting: list[Copies], alert: Callable[[str], None]
    ) -> None:
        self.near: dict[str, float] = {}
        self._arena = arena
        self._actor = actor
        self._alert = alert
        self._staying: dict[Copies, set[str]] = {copies: set() for copies in waiting}
        self._radii = sorted(map(_radius, waiting))
        movers = arena.field.movers
        self._watches = [
            Watch(movers[actor.id], movers[fighter.id], self._radii, self._crossed)
            for fighter in arena.world.fighters.values()
            if any(copies.answers(fighter) for copies in waiting)
        ]
        for watch in self._watches:
            arena.lookout.add(watch)

    def _crossed(self, watch: Watch) -> None:
        if watch.within is None:
            del self.near[watch.subject.id]
        else:
            self.near[watch.subject.id] = watch.within
        self._alert(self._actor.id)

    def look(self) -> None:
        for copies in list(self._staying):
            if copies.live:
                self._answer_newcomers(copies)
            if not copies.live:
                del self._staying[copies]
                self._radii.remove(_radius(copies))  # The watches share this list.
        if not self._staying:
            self.near.clear()
            while self._watches:
                self._arena.lookout.drop(self._watches.pop())

    def _answer_newcomers(self, copies: Copies) -> None:
        """A fighter's unbroken stay within the distance is one event."""
        arena, radius = self._arena, _radius(copies)
        inside = sorted(fighter for fighter, within in self.near.items() if within <= radius)
        seen = {fighter for fighter in inside if self._sees(copies, arena.actors[fighter])}
        for newcomer in sorted(seen - self._staying[copies])[: len(copies.left)]:
            reaction = plain_reaction(arena, self._actor.fighter)
            fire(arena, self._actor, copies.left.popleft(), reaction, newcomer)
        self._staying[copies] = seen

    def _sees(self, copies: Copies, other: Actor) -> bool:
        if other.fighter.beyond_attack or other.fighter.covert or not copies.answers(other.fighter):
            return False
        check = concealment(other, self._actor.fighter)
        if check is not None and not check.seen:
            note_unnoticed(self._arena, copies, other.id, None, check)
            return False
        return True


def _radius(copies: Copies) -> float:
    return copies.when.metres or 0
