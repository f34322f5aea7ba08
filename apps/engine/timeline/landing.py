"""Stage 2 of an instant: attacks land (T7, T8, T4)."""

from collections.abc import Iterable
from functools import partial

from apps.engine.common import attacks
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.defences import Guard, can_cover
from apps.engine.common.effects import Effects
from apps.engine.common.targets import recipients
from apps.engine.events import Defence
from apps.engine.numbers import to_seconds
from apps.engine.timeline.agenda import Flight
from apps.engine.timeline.arena import Arena
from apps.engine.timeline.perception import reveal
from apps.engine.timeline.triggers import Triggers


def land_attacks(arena: Arena, flights: Iterable[Flight], triggers: Triggers | None) -> set[str]:
    """Tell whom the blows have shaken. Late landings set off nothing, so have no `triggers`."""
    effects = Effects(arena.world)
    for flight in sorted(flights, key=lambda each: each.attack.action.user):
        action = flight.attack.action
        guard_of = partial(_guard, arena, flight)
        targets = recipients(arena.world, action, flight.attack.named, _centre(arena, flight))
        blows = attacks.land(
            arena.world, flight.attack, targets, guard_of, effects, late=triggers is None
        )
        arena.actors[action.user].in_flight -= 1
        arena.stirred.add(action.user)
        if triggers is not None:
            hit = [blow.target for blow in blows if blow.outcome == "hit"]
            missed = [blow.target for blow in blows if blow.outcome != "hit"]
            if hit:
                triggers.attack_landed("hit", action, hit)
            if missed or not blows:
                triggers.attack_landed("miss", action, missed)
    return effects.apply()


def _guard(arena: Arena, flight: Flight, target: Combatant) -> Guard:
    if flight.attack.check.always:
        return Guard("always", teleported=_teleported(arena, flight, target.id))
    if cover := _cover(arena, flight.attack.action, target):
        target = arena.world.fighters[cover.user]
    reaction = flight.reactions[target.id]
    defence: Defence
    if target.unable:
        defence = "unable"
    elif reaction.at is None:
        defence = "unnoticed"
    else:
        defence = "reflex" if reaction.at < to_seconds(arena.now) else "too_slow"
    by = None if target.unable else arena.defences.get(target.id)
    return Guard(defence, reaction, _teleported(arena, flight, target.id), by)


def _cover(arena: Arena, attack: Action, ally: Combatant) -> Action | None:
    for fighter in arena.coverers:
        actor, defence = arena.actors[fighter], arena.defences.get(fighter)
        if defence and not actor.out and can_cover(arena.world, defence, attack, ally):
            if actor.fighter.covert:
                reveal(arena, defence)
            return defence
    return None


def _centre(arena: Arena, flight: Flight) -> complex | None:
    """An area follows its target, but not through a teleport, unless the hit is forced (H3)."""
    action = flight.attack.action
    dodged = action.target is not None and _teleported(arena, flight, action.target)
    return flight.aim if dodged and action.ruling.outcome != "hit" else None


def _teleported(arena: Arena, flight: Flight, fighter: str) -> bool:
    return arena.field.teleported_at.get(fighter, -1) >= flight.released
