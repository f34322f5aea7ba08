"""How soon a fighter notices: reaction (T8), concealment (T9) and the master's word (T10)."""

from typing import Literal

from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.document.values import Notice
from apps.engine.events import Concealment, Reaction, Revealed
from apps.engine.numbers import round_down, tidy, to_milliseconds, to_seconds
from apps.engine.timeline.actor import Actor
from apps.engine.timeline.arena import Arena


def concealment(actor: Actor, observer: Combatant) -> Concealment | None:
    """The observer's check against the actor, or None if the actor conceals nothing from it."""
    way, fighter = actor.declaration.conceal, actor.fighter
    if way is None or fighter.revealed or observer is fighter:
        return None
    skills: list[Literal["stealth", "sneaking"]] = []
    if way != "sneaking":
        skills.append("stealth")
    if way != "stealth" and (actor.movement is None or actor.movement.pace == "careful"):
        skills.append("sneaking")
    if not skills:
        return None
    skill = max(skills, key=lambda each: fighter.stat(each).total)
    stealth, vigilance = fighter.stat(skill), observer.stat("vigilance")
    return Concealment(skill, stealth, vigilance, seen=vigilance.total > stealth.total)


def plain_reaction(arena: Arena, observer: Combatant) -> Reaction:
    seconds = observer.stat("reaction")
    return Reaction(seconds, to_seconds(arena.now + to_milliseconds(seconds.total)))


def reaction_to_start(arena: Arena, observer: Combatant, action: Action) -> Reaction:
    """Only an attack can catch an observer unawares."""
    if not action.ability.is_attack:
        return plain_reaction(arena, observer)
    ruled = action.ruling.notice
    check = None if ruled else concealment(arena.actors[action.user], observer)
    notice: Notice = ruled or ("open" if check is None or check.seen else "late")
    seconds = observer.stat("reaction")
    if notice == "never":
        return Reaction(seconds, None, notice, ruled=True)
    factor = tidy(arena.rules.surprise_factor) if notice == "late" else 1
    delay = max(1, round_down(to_milliseconds(seconds.total) * factor + 0.5))
    return Reaction(seconds, to_seconds(arena.now + delay), notice, factor, bool(ruled), check)


def reveal(arena: Arena, action: Action) -> None:
    """Starting any attack gives a fighter away. Only an ambusher's is worth an event."""
    actor = arena.actors[action.user]
    fighter = actor.fighter
    if fighter.covert or (actor.declaration.conceal and not fighter.revealed):
        about = arena.log.about(actor.id, cause=action)
        arena.log.add(Revealed(**about, rule="T9", was_covert=fighter.covert))
        arena.show_anew(actor)
    fighter.revealed, fighter.covert = True, False
