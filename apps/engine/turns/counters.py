"""Which defences strike back at an attack (G8)."""

from collections.abc import Iterator, Mapping, Sequence

from apps.engine.common.actions import Action, Orders
from apps.engine.common.obstacles import out_of_range
from apps.engine.common.world import World
from apps.engine.events import AttackLanded, Countered, CounterOutOfRange
from apps.engine.turns.slots import waived


class Counters:
    def __init__(self, world: World, orders: Mapping[str, Orders]) -> None:
        self._world = world
        # Each defence step with its counter, until that has had its one chance.
        self._left = {
            action.id: (action, own.counters[action.id])
            for own in orders.values()
            for action in own.plan
            if action.id in own.counters
        }

    def set_off_by(self, attack: Action, blows: Sequence[AttackLanded]) -> Iterator[Action]:
        """Each is judged only once the one before has been played."""
        if attack.counter_of:
            return
        for step in dict.fromkeys(blow.met_by for blow in blows if blow.met_by):
            if step not in self._left:
                continue
            defence, counter = self._left[step]
            hit = any(blow.outcome == "hit" for blow in blows if blow.met_by == step)
            called_for = defence.ability.defence.counter_on in ("any", "hit" if hit else "miss")
            aimed = counter._replace(targets=counter.targets or (attack.user,))
            if called_for and defence.user != attack.user and self._begin(defence, aimed, attack):
                del self._left[step]
                yield aimed

    def _begin(self, defence: Action, counter: Action, attack: Action) -> bool:
        """One that is out of range is kept for the next attacker."""
        world = self._world
        about = world.log.about_step(defence, attack.user)
        too_far = None if waived(counter, world.document.rules) else out_of_range(world, counter)
        if too_far is None:
            world.log.add(Countered(**about, rule="G8", attack=attack.id, counter=counter.id))
            return True
        distance, reach = too_far.needed or 0, too_far.available or 0
        world.log.add(
            CounterOutOfRange(**about, rule="G8", attack=attack.id, distance=distance, reach=reach)
        )
        return False
