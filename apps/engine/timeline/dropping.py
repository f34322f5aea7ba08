"""Stage 3 of an instant: fighters that are now unable drop out of the round (T15, C8)."""

from apps.engine.common.obstacles import Obstacle, unable
from apps.engine.events import BecameUnable
from apps.engine.timeline.actor import Actor
from apps.engine.timeline.arena import Arena


def drop_the_unable(arena: Arena, shaken: set[str]) -> None:
    """The rest of the `shaken` go on, at the speed that their conditions now give."""
    for fighter in sorted(shaken):
        actor = arena.actors[fighter]
        if not actor.out and (obstacle := unable(actor.fighter)):
            _drop(arena, actor, obstacle)
        arena.steer(actor)
    arena.altered |= shaken
    arena.stirred |= shaken
    # Whoever waits for range may have lost a target, or got one back (H6).
    arena.stirred |= arena.range_watches.keys()


def _drop(arena: Arena, actor: Actor, obstacle: Obstacle) -> None:
    actor.out = True
    about = arena.log.about(actor.id)
    arena.log.add(BecameUnable(**about, rule="T15", condition=obstacle.condition))
    arena.lose_step(actor, obstacle)
    for steps in (*actor.ready, *actor.pending):
        arena.lose_list(steps, obstacle)
    actor.pending.clear()
