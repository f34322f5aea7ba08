"""Which step a fighter takes up next (T12, T13, F1)."""

from apps.engine.common import costs, obstacles
from apps.engine.common.actions import Action
from apps.engine.common.company import not_commanded
from apps.engine.common.targets import aimed
from apps.engine.common.uses import exhausted
from apps.engine.timeline.actor import Actor, ResponseList, StepList, UnderWay
from apps.engine.timeline.arena import Arena
from apps.engine.timeline.concentration import unaffordable
from apps.engine.timeline.motion.lookout import Watch


def choose(arena: Arena, actor: Actor) -> tuple[StepList, Action] | None:
    """The first list that may take over and can start a step, and that step."""
    for watch in arena.range_watches.pop(actor.id, ()):
        arena.lookout.drop(watch)
    for steps in actor.ready:
        if steps.steps and _may_take_over(steps, actor.current):
            action = _next_startable(arena, actor, steps)
            if action is not None:
                return steps, action
    return None


def ends_wait(steps: StepList, current: UnderWay) -> bool:
    return (
        current.action.routine == "wait"
        and isinstance(steps, ResponseList)
        and steps is not current.source
    )


def _may_take_over(steps: StepList, current: UnderWay | None) -> bool:
    return current is None or steps.priority > current.source.priority or ends_wait(steps, current)


def _next_startable(arena: Arena, actor: Actor, steps: StepList) -> Action | None:
    """Cancel the steps at the head of the list that can't be. One that must wait holds it up."""
    world, fighter = arena.world, actor.fighter
    while steps.steps:
        action = aimed(world, steps.steps[0])
        if not_commanded(fighter, action):
            return None
        obstacle = (
            obstacles.target_down(world, action)
            or obstacles.forbidden(fighter, action)
            or exhausted(fighter, action)
        )
        if obstacle is None and obstacles.out_of_range(world, action):
            _await_range(arena, actor, action)
            return None
        obstacle = obstacle or unaffordable(actor, action) or costs.unpayable(fighter, action)
        if obstacle is None:
            return action
        steps.steps.popleft()
        obstacles.cancel(world, action, obstacle)
    return None


def _await_range(arena: Arena, actor: Actor, action: Action) -> None:
    field = arena.field
    if action.target is None:
        subject = field.landmark(obstacles.aim_point(arena.world, action))
    else:
        subject = field.movers[action.target]
    reach = [action.ability.range or 0]
    watch = Watch(field.movers[actor.id], subject, reach, lambda _: arena.stirred.add(actor.id))
    arena.range_watches.setdefault(actor.id, []).append(watch)
    arena.lookout.add(watch)
