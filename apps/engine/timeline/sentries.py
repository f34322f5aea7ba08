"""The `within` trigger (T11, T9, F2, F5)."""

from apps.engine.timeline.arena import Arena
from apps.engine.timeline.motion.lookout import Watch
from apps.engine.timeline.perception import concealment, plain_reaction
from apps.engine.timeline.triggers import Copies, fire, note_unnoticed


class Sentry:
    """Watches for one `when`. A fighter's unbroken stay within the distance is one event."""

    def __init__(self, arena: Arena, copies: Copies) -> None:
        self._arena = arena
        self._copies = copies
        self._near: set[str] = set()
        self._staying: set[str] = set()
        movers, metres = arena.field.movers, copies.when.metres or 0
        self._watches = [
            Watch(movers[copies.actor.id], movers[fighter.id], metres, self._crossed)
            for fighter in arena.world.fighters.values()
            if copies.answers(fighter)
        ]
        for watch in self._watches:
            arena.lookout.add(watch)

    def _crossed(self, watch: Watch) -> None:
        if watch.inside:
            self._near.add(watch.subject.id)
        else:
            self._near.discard(watch.subject.id)

    def look(self) -> None:
        if not self._near and not self._staying:
            return
        arena, copies = self._arena, self._copies
        seen = {each for each in sorted(self._near) if copies.live and self._sees(each)}
        for newcomer in sorted(seen - self._staying)[: len(copies.left)]:
            reaction = plain_reaction(arena, copies.actor.fighter)
            fire(arena, copies.actor, copies.left.popleft(), reaction, newcomer)
        self._staying = seen
        if not copies.live:
            self._stand_down()

    def _sees(self, fighter: str) -> bool:
        actor = self._arena.actors[fighter]
        if actor.fighter.down or actor.fighter.covert:
            return False
        check = concealment(actor, self._copies.actor.fighter)
        if check is not None and not check.seen:
            note_unnoticed(self._arena, self._copies, fighter, None, check)
            return False
        return True

    def _stand_down(self) -> None:
        for watch in self._watches:
            self._arena.lookout.drop(watch)
        self._near, self._staying = set(), set()
