"""Creatures commanded, summoned and gone (G9), and fighters that flee (G10)."""

from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.geometry import shown_point, vector
from apps.engine.common.obstacles import Obstacle
from apps.engine.common.world import World
from apps.engine.document import Summons
from apps.engine.events import Commanded, CreatureLeft, Fled, Summoned


def not_commanded(fighter: Combatant, action: Action) -> Obstacle | None:
    """A counter is part of its defence, so it needs no command either."""
    if not fighter.awaits_command or action.defends or action.counter_of:
        return None
    return Obstacle("not_commanded", "G9", by=fighter.opening.obeys)


def command(world: World, action: Action, creature: Combatant) -> bool:
    """Tell whether that set the creature going."""
    if not creature.awaits_command or creature.opening.obeys != action.user:
        return False
    creature.awaits_command = False
    about = world.log.about(creature.id, cause=action)
    world.log.add(Commanded(**about, rule="G9", by=action.user))
    return True


def summon(world: World, action: Action, summons: Summons) -> None:
    """It will stand at the step's `to`, or else where its summoner now does."""
    to = action.step.to
    at = world.ground.position(action.user) if to is None else vector(to)
    world.log.add(
        Summoned(
            **world.log.about(action.user, cause=action),
            rule="G9",
            creature=summons.creature,
            at=shown_point(at),
            rounds=summons.rounds,
        )
    )


def escapes(fighter: Combatant) -> bool:
    return fighter.fleeing is not None and not (fighter.unable or fighter.escape_barred)


def record_leaving(world: World, fighter: Combatant) -> None:
    log = world.log
    if fighter.fleeing is not None:
        about = log.about(fighter.id, cause=fighter.fleeing)
        log.add(Fled(**about, rule="G10", stopped=not escapes(fighter)))
    if fighter.opening.stays == 1:
        log.add(CreatureLeft(**log.about(fighter.id), rule="G9"))
