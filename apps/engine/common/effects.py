"""Effects that come together: gathered against one state, then applied at once (C6, T15)."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from apps.engine.common import amounts
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.geometry import shown_point, vector
from apps.engine.common.health import change_health, follow_the_maximum
from apps.engine.common.pushes import Pushes
from apps.engine.common.targets import named_targets, recipients
from apps.engine.common.teleports import arrival
from apps.engine.common.world import World
from apps.engine.document import Application
from apps.engine.events import (
    ConditionEnded,
    ConditionGiven,
    HealthChange,
    StepDone,
    StepFailed,
    Tally,
    Teleported,
)

Ending = Literal["removed", "spent"]


class Effects:
    def __init__(self, world: World) -> None:
        self._world = world
        self._health: defaultdict[Combatant, list[HealthChange]] = defaultdict(list)
        self._endings: list[tuple[Combatant, str, Ending, Action]] = []
        self._teleports: list[tuple[Action, complex, complex]] = []
        self._pushes = Pushes(world)
        self.given: list[tuple[Combatant, Application, Action]] = []

    def carry_out(self, action: Action, *, waived: bool = False) -> None:
        """A step that is no attack brings its effects without a check."""
        world = self._world
        if action.fails:
            world.log.add(StepFailed(**world.log.about_step(action), rule="C10"))
            return
        named = named_targets(world, action, any_range=waived)
        heal = amounts.healing(world.fighters[action.user], action.ability)
        world.log.add(StepDone(**world.log.about_step(action), rule="C6", heal=heal))
        for fighter in recipients(world, action, named):
            self.reach(fighter, action, heal)
        self.reach_user(action, waived=waived)

    def wound(self, target: Combatant, action: Action, damage: float) -> None:
        if damage:
            self._health[target].append(HealthChange(-damage, action.id, action.user))

    def spend_blocks(self, target: Combatant, action: Action) -> None:
        self._endings.extend((target, name, "spent", action) for name in target.blocks)

    def reach(self, target: Combatant, action: Action, heal: Tally | None) -> None:
        """What the ability does to each of its targets, damage aside."""
        if heal is not None and heal.total:
            self._health[target].append(HealthChange(heal.total, action.id, action.user))
        for name in action.ability.removes:
            self._endings.append((target, name, "removed", action))
        for application in action.ability.applies:
            if application.to == "target":
                self.given.append((target, application, action))
        if action.ability.pushes:
            self._pushes.add(action, target.id, action.ability.pushes)

    def reach_user(self, action: Action, *, waived: bool = False) -> None:
        """What the ability does to its user: once, however many it reached."""
        for application in action.ability.applies:
            if application.to == "self":
                self.given.append((self._world.fighters[action.user], application, action))
        if action.ability.teleports and action.step.to is not None:
            origin, goal = self._world.ground.position(action.user), vector(action.step.to)
            to = goal if waived else arrival(action.ability, origin, goal)
            self._teleports.append((action, to, goal))

    def apply(self) -> set[str]:
        """Apply all that was gathered, and tell whose conditions changed, or who fell or rose."""
        log, fighters = self._world.log, self._world.fighters
        # Conditions act first, since they may move the maximum. They are told after the damage.
        condition_events = [*self._end_conditions(), *self._give_conditions()]
        shaken = {event.fighters[0] for event in condition_events}
        for each in sorted(shaken):
            follow_the_maximum(log, fighters[each])
        for fighter, changes in self._health.items():
            was_down = fighter.down
            change_health(log, fighter, changes)
            if fighter.down != was_down:
                shaken.add(fighter.id)
        log.events.extend(condition_events)
        for action, to, goal in self._teleports:
            self._teleport(action, to, goal)
        self._pushes.apply()
        return shaken

    def _end_conditions(self) -> Iterator[ConditionEnded]:
        for fighter, name, cause, action in self._endings:
            if name in fighter.durations:
                fighter.lose(name)
                about = self._world.log.about(fighter.id, cause=action)
                rule = "C7" if cause == "spent" else "C6"
                yield ConditionEnded(**about, rule=rule, condition=name, cause=cause)

    def _give_conditions(self) -> Iterator[ConditionGiven]:
        for fighter, application, action in self.given:
            name = application.condition
            fighter.give(name, application.rounds)
            about = self._world.log.about(fighter.id, cause=action)
            yield ConditionGiven(**about, rule="C9", condition=name, rounds=fighter.durations[name])

    def _teleport(self, action: Action, to: complex, goal: complex) -> None:
        log, ground = self._world.log, self._world.ground
        log.add(
            Teleported(
                **log.about(action.user, cause=action),
                rule="C6" if to == goal else "H5",
                origin=shown_point(ground.position(action.user)),
                to=shown_point(to),
                fell_short=to != goal,
            )
        )
        ground.teleport(action.user, to)
