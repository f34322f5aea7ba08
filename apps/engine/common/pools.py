"""Pools such as mana: their changes, what they absorb, and their recovery (G3)."""

from collections import defaultdict
from collections.abc import Sequence

from apps.engine import formulas
from apps.engine.common.combatant import Combatant
from apps.engine.common.log import Log
from apps.engine.common.strokes import Stroke
from apps.engine.common.workings import worked, working_of
from apps.engine.common.world import World
from apps.engine.events import PoolChange, PoolChanged
from apps.engine.numbers import clamp, tidy


def change_pool(
    log: Log, fighter: Combatant, pool: str, changes: Sequence[PoolChange], rule: str = "G3"
) -> None:
    """Sum the changes, and only then keep the result in bounds."""
    before, most = fighter.pools[pool], fighter.maximum(pool)
    after = fighter.pools[pool] = tidy(clamp(before + sum(c.amount for c in changes), 0, most))
    about = log.about(fighter.id, *(each.by for each in changes))
    if len({each.step for each in changes}) == 1:
        about["step"] = changes[0].step
    log.add(
        PoolChanged(
            **about,
            rule=rule,
            pool=pool,
            before=before,
            after=after,
            maximum=most,
            changes=tuple(changes),
        )
    )


def cap_pools(log: Log, fighter: Combatant) -> None:
    for pool, left in fighter.pools.items():
        if (excess := tidy(left - fighter.maximum(pool))) > 0:
            change_pool(log, fighter, pool, [PoolChange("capped", -excess)], rule="C6")


def recover(world: World, fighter: Combatant) -> None:
    """All recoveries are read before any is applied. One that can change nothing goes untold."""
    if fighter.down or fighter.absent:
        return
    document, gains = world.document, {}
    for pool in fighter.pools:
        cup = formulas.Cup(formulas.seeded(document.seed, fighter.id, "recovery", pool))
        gains[pool] = worked(document.rules.pools[pool].recovery, "recovery", fighter.read, cup)
    for pool, gain in gains.items():
        left = fighter.pools[pool]
        if clamp(left + gain.total, 0, fighter.maximum(pool)) != left:
            change = PoolChange("recovery", gain.total, working=working_of(gain))
            change_pool(world.log, fighter, pool, [change])


class PoolEffects:
    """What comes together. Pools absorb with what they held before any of it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._changes: defaultdict[tuple[str, str], list[PoolChange]] = defaultdict(list)
        self._absorbed: defaultdict[tuple[str, str], float] = defaultdict(int)

    def restore(self, stroke: Stroke) -> None:
        action = stroke.action
        for pool, amount in sorted(action.ability.restores.items()):
            gain = stroke.amount(amount, f"restores {pool}")
            if gain.terms:
                change = PoolChange(
                    "restored", gain.total, action.id, action.user, stroke.number, working_of(gain)
                )
                self._changes[stroke.target.id, pool].append(change)

    def absorb(self, stroke: Stroke, damage: float) -> float:
        """Tell how much of the damage is left for health."""
        target, action = stroke.target, stroke.action
        for pool, held in target.pools.items():
            if not self._world.document.rules.pools[pool].absorbs:
                continue
            key = target.id, pool
            if taken := tidy(min(damage, held - self._absorbed[key])):
                self._absorbed[key] += taken
                damage = tidy(damage - taken)
                change = PoolChange("absorbed", -taken, action.id, action.user, stroke.number)
                self._changes[key].append(change)
        return damage

    def apply(self) -> None:
        for (fighter, pool), changes in self._changes.items():
            change_pool(self._world.log, self._world.fighters[fighter], pool, changes)
