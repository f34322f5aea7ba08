"""Whose evasion counts (A5), and which defence meets an attack (G8)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from apps.engine.common import obstacles
from apps.engine.common.actions import Action, Orders
from apps.engine.common.attacks import Attack
from apps.engine.common.combatant import Combatant
from apps.engine.common.defences import Guard, can_cover
from apps.engine.common.world import World
from apps.engine.events import Revealed
from apps.engine.turns.hindrances import hindrance, pay_for
from apps.engine.turns.slots import Placing, budget, place_steps


class Defences:
    """`paid` and `lost` have the ids of steps. A defence may be either before its turn."""

    def __init__(self, world: World, orders: Mapping[str, Orders]) -> None:
        self._world = world
        self._orders = orders
        self._standing: dict[str, list[Action]] = {}  # The defences of those whose turn came.
        self._foreseen: dict[tuple[str, int, int], list[Action]] = {}  # By fighter and budget.
        self._coverers: defaultdict[str | None, list[Combatant]] = defaultdict(list)  # By ally.
        self.paid: set[str] = set()
        self.lost: set[str] = set()
        for fighter in world.fighters.values():
            plan = orders[fighter.id].plan
            if not any(action.defends for action in plan):
                self._standing[fighter.id] = []
            for ally in {action.target for action in plan if action.ability.covers}:
                self._coverers[ally].append(fighter)

    def settle(self, fighter: Combatant, placings: Iterable[Placing]) -> None:
        self._standing[fighter.id] = _defences(placings)

    def guard_of(self, attack: Attack, target: Combatant) -> Guard:
        if attack.check.always:
            return Guard("always")
        if cover := self._cover(attack.action, target):
            return Guard("declared", by=cover)
        if target.unable:
            return Guard("unable")
        defence = next(filter(self._raise, self._answering(target, attack.action)), None)
        if defence is not None and defence.ability.is_defence:
            return Guard("declared", by=defence)
        if self._world.document.rules.mode == "pve":
            return Guard("pve")
        return Guard("undeclared" if defence is None else "declared")

    def _cover(self, attack: Action, ally: Combatant) -> Action | None:
        for fighter in self._coverers.get(ally.id, ()):
            for defence in self._answering(fighter, attack):
                if can_cover(self._world, defence, attack, ally) and self._raise(defence):
                    reveal(self._world, defence)
                    return defence
        return None

    def _answering(self, fighter: Combatant, attack: Action) -> Iterator[Action]:
        standing = self._standing.get(fighter.id)
        for defence in self._foresee(fighter) if standing is None else standing:
            if defence.step.meets(attack.id, attack.user) and defence.id not in self.lost:
                yield defence

    def _raise(self, defence: Action) -> bool:
        """Pay for it, unless it has been. One that can't be paid for is lost there and then."""
        if defence.routine or defence.id in self.paid:
            return True
        if obstacle := hindrance(self._world, defence):
            obstacles.cancel(self._world, defence, obstacle)
            self.lost.add(defence.id)
            return False
        pay_for(self._world, defence)
        self.paid.add(defence.id)
        return True

    def _foresee(self, fighter: Combatant) -> list[Action]:
        """Before its turn, a defence is judged on the budget as it now stands."""
        key = fighter.id, budget(fighter, "full"), budget(fighter, "short")
        if key not in self._foreseen:
            plan = self._orders[fighter.id].plan
            self._foreseen[key] = _defences(place_steps(self._world.document, fighter, plan))
        return self._foreseen[key]


def reveal(world: World, action: Action) -> None:
    """A covert fighter that attacks or covers gives itself away."""
    fighter = world.fighters[action.user]
    if fighter.covert:
        fighter.covert = False
        about = world.log.about(fighter.id, cause=action)
        world.log.add(Revealed(**about, rule="C2", was_covert=True))


def _defences(placings: Iterable[Placing]) -> list[Action]:
    placed = (each.action for each in placings if each.obstacle is None)
    return [action for action in placed if action.defends and not action.fails]
