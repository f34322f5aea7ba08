"""Changes to health (C6, C8)."""

from collections.abc import Sequence

from apps.engine.common.combatant import Combatant
from apps.engine.common.log import Log
from apps.engine.common.pools import cap_pools
from apps.engine.events import Fell, HealthCapped, HealthChange, HealthChanged
from apps.engine.numbers import clamp, tidy


def change_health(log: Log, fighter: Combatant, changes: Sequence[HealthChange]) -> None:
    """Sum the changes, and only then keep the result in bounds."""
    before = fighter.health
    # Health that a ruling put above the maximum is neither healed nor hit down to it.
    most = max(fighter.max_health, before)
    fighter.health = tidy(clamp(before + sum(each.amount for each in changes), 0, most))
    about = log.about(fighter.id, *(each.by for each in changes))
    if len(changes) == 1:
        about["step"] = changes[0].step
    log.add(
        HealthChanged(
            **about, rule="C6", before=before, after=fighter.health, changes=tuple(changes)
        )
    )
    if before > 0 and fighter.down:
        worst = min(changes, key=lambda each: each.amount)
        about = log.about(fighter.id, worst.by)
        about["step"] = worst.step
        log.add(Fell(**about, rule="C8", condition=worst.condition))


def follow_the_maximum(log: Log, fighter: Combatant) -> None:
    """Health and pools fall with their maxima. Call it after whatever may have changed a stat."""
    cap_pools(log, fighter)
    before, most = fighter.health, fighter.max_health
    has_fallen, fighter.last_max_health = most < fighter.last_max_health, most
    if has_fallen and before > most:
        fighter.health = most
        log.add(HealthCapped(**log.about(fighter.id), rule="C6", before=before, after=most))
        if fighter.down:
            log.add(Fell(**log.about(fighter.id), rule="C8"))
