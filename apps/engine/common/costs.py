"""What a step takes from pools (G3) and items (G4): all of it, or nothing."""

from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.health import follow_the_maximum
from apps.engine.common.log import Log
from apps.engine.common.obstacles import Obstacle
from apps.engine.common.pools import change_pool
from apps.engine.events import ItemConsumed, PoolChange
from apps.engine.numbers import tidy


def price(action: Action) -> dict[str, float]:
    """By pool, in the order of their ids."""
    return {pool: tidy(-sum(c.amount for c in each)) for pool, each in _charges(action).items()}


def unpayable(fighter: Combatant, action: Action) -> Obstacle | None:
    ability = action.ability
    if not ability.takes_supplies:
        return None
    needed = dict.fromkeys(ability.needs, 1) | dict(sorted(ability.consumes.items()))
    if obstacle := _lacking(fighter, needed):
        return obstacle
    for pool, cost in price(action).items():
        if cost > (left := fighter.pools[pool]):
            return Obstacle("no_resource", "G3", needed=cost, available=left, pool=pool)
    return None


def no_longer_ready(fighter: Combatant, action: Action) -> Obstacle | None:
    """What a step that is paid for still needs, which is all but what it consumed."""
    ability = action.ability
    return _lacking(fighter, {item: 1 for item in ability.needs if item not in ability.consumes})


def pay(log: Log, fighter: Combatant, action: Action) -> None:
    if not action.ability.takes_supplies:
        return
    for pool, changes in _charges(action).items():
        change_pool(log, fighter, pool, changes)
    for item, count in sorted(action.ability.consumes.items()):
        fighter.inventory.take(item, count)
        about, left = log.about(fighter.id, cause=action), fighter.inventory.count(item)
        log.add(ItemConsumed(**about, rule="G4", item=item, count=count, left=left))
    if action.ability.consumes:
        follow_the_maximum(log, fighter)


def _charges(action: Action) -> dict[str, list[PoolChange]]:
    ability = action.ability
    charges = {
        pool: [PoolChange("cost", tidy(-cost), action.id, action.user)]
        for pool, cost in ability.costs.items()
        if cost
    }
    if ability.spend is not None and action.spent:
        chosen = PoolChange("spend", -action.spent, action.id, action.user)
        charges.setdefault(ability.spend.pool, []).append(chosen)
    return dict(sorted(charges.items()))


def _lacking(fighter: Combatant, needed: dict[str, int]) -> Obstacle | None:
    for item, count in needed.items():
        has = fighter.inventory.count(item)
        if has < count or not fighter.inventory.is_ready(item):
            return Obstacle("no_item", "G4", needed=count, available=has, item=item)
    return None
