"""Items readied, handed over and knocked away (G4)."""

from collections import defaultdict
from collections.abc import Iterator

from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.world import World
from apps.engine.events import Disarmed, Event, ItemHandedOver, ItemsReadied


class ItemEffects:
    """What comes together. Nobody hands on what it is only being given."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._readying: list[Action] = []
        self._gifts: dict[tuple[str, str, str], Action] = {}  # By step, receiver and item.
        self._promised: defaultdict[tuple[str, str], int] = defaultdict(int)  # By giver, item.
        self._disarmed: dict[Combatant, Action] = {}

    def ready(self, action: Action) -> None:
        self._readying.append(action)

    def hand_over(self, action: Action, target: Combatant) -> None:
        """Each target gets one of each, however many blows reach it, while the giver has any."""
        giver = self._world.fighters[action.user]
        for item in action.step.items if target is not giver else ():
            gift = action.id, target.id, item
            has_one = giver.inventory.count(item) > self._promised[giver.id, item]
            if has_one and gift not in self._gifts:
                self._promised[giver.id, item] += 1
                self._gifts[gift] = action

    def disarm(self, action: Action, target: Combatant) -> None:
        self._disarmed.setdefault(target, action)

    def apply(self) -> Iterator[Event]:
        log, fighters = self._world.log, self._world.fighters
        for action in self._readying:
            inventory = fighters[action.user].inventory
            taken, put_away = inventory.ready(action.step.items, action.ability.readies)
            about = log.about(action.user, cause=action)
            yield ItemsReadied(**about, rule="G4", items=taken, put_away=put_away)
        for (_, receiver, item), action in self._gifts.items():
            inventory = fighters[action.user].inventory
            inventory.take(item, 1)
            about, left = log.about(action.user, receiver, cause=action), inventory.count(item)
            yield ItemHandedOver(**about, rule="G4", item=item, to=receiver, left=left)
        for _, receiver, item in self._gifts:
            fighters[receiver].inventory.add(item)
        for target, action in self._disarmed.items():
            if lost := target.inventory.empty_hands():
                yield Disarmed(**log.about(target.id, cause=action), rule="G4", items=lost)

    @property
    def receivers(self) -> set[str]:
        return {receiver for _, receiver, _ in self._gifts}
