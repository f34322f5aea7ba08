"""Effects that come together: gathered against one state, then applied at once (C6, T15)."""

from collections import defaultdict
from collections.abc import Iterable

from apps.engine.common import amounts, company
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.conditions import ConditionEffects
from apps.engine.common.geometry import shown_point, vector
from apps.engine.common.health import change_health, follow_the_maximum
from apps.engine.common.items import ItemEffects
from apps.engine.common.pools import PoolEffects
from apps.engine.common.pushes import Pushes
from apps.engine.common.strokes import Stroke, place_in_step, read_user
from apps.engine.common.tallies import at_least
from apps.engine.common.targets import named_targets, recipients
from apps.engine.common.teleports import arrival
from apps.engine.common.world import World
from apps.engine.document import Application, Degree
from apps.engine.events import ConditionGiven, HealthChange, StepDone, StepFailed, Tally, Teleported


class Effects:
    """Once they are applied, `given` has the conditions that were."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._conditions = ConditionEffects(world)
        self._items = ItemEffects(world)
        self._pools = PoolEffects(world)
        self._pushes = Pushes(world)
        self._health: defaultdict[Combatant, list[tuple[Stroke, HealthChange]]] = defaultdict(list)
        self._teleports: list[tuple[Action, complex, complex]] = []
        self._commands: list[Stroke] = []
        self._degrees_on_users: set[tuple[str, str]] = set()
        self.given: list[ConditionGiven] = []

    def carry_out(self, action: Action, *, waived: bool = False) -> None:
        """A step that is no attack brings its effects without a check."""
        world, ability = self._world, action.ability
        log, user = world.log, world.fighters[action.user]
        if action.fails:
            log.add(StepFailed(**log.about_step(action), rule="C10"))
            return
        named = named_targets(world, action, any_range=waived)
        with user.inventory.counting(ability.consumes):
            of_user, plain = read_user(user, action), amounts.healing(user, ability)
            heal = None if isinstance(ability.heal, str) else plain and at_least(0, plain)
            rule = "G8" if ability.is_defence else "C6"
            log.add(StepDone(**log.about_step(action), rule=rule, heal=heal))
            for target in recipients(world, action, named):
                place, ruling = (
                    place_in_step(action, target.id),
                    action.ruling.for_blow(target.id, 1),
                )
                stroke = Stroke(world.document.seed, action, of_user, target, place, 1, ruling)
                self.reach(stroke, amounts.healing_at(stroke, plain))
        self.reach_user(action, waived=waived)

    def wound(self, stroke: Stroke, damage: float) -> None:
        if damage:
            change = HealthChange(-damage, stroke.action.id, stroke.action.user)
            self._health[stroke.target].append((stroke, change))

    def spend_blocks(self, target: Combatant, action: Action) -> None:
        for name in target.blocks:
            self._conditions.end(target, name, "spent", action)

    def reach(self, stroke: Stroke, heal: Tally | None) -> None:
        """What the ability does to each of its targets, damage aside."""
        action, target, ability = stroke.action, stroke.target, stroke.action.ability
        worked_out = heal if isinstance(ability.heal, str) else None
        if heal is not None and (heal.total or worked_out):
            change = HealthChange(heal.total, action.id, action.user, heal=worked_out)
            self._health[target].append((stroke, change))
        for name in ability.removes:
            self._conditions.end(target, name, "removed", action)
        self._give(ability.applies, "target", target, action)
        if ability.restores:
            self._pools.restore(stroke)
        if ability.hands_over:
            self._items.hand_over(action, target)
        if ability.disarms:
            self._items.disarm(action, target)
        if ability.commands:
            self._commands.append(stroke)
        if ability.pushes:
            self._pushes.add(stroke)

    def reach_user(self, action: Action, *, waived: bool = False) -> None:
        """What the ability does to its user: once, however many it reached."""
        ability, user = action.ability, self._world.fighters[action.user]
        self._give(ability.applies, "self", user, action)
        if ability.readies:
            self._items.ready(action)
        if ability.flees:
            user.fleeing = action
        if ability.summons is not None:
            company.summon(self._world, action, ability.summons)
        if ability.teleports and action.step.to is not None:
            origin, goal = self._world.ground.position(action.user), vector(action.step.to)
            to = goal if waived else arrival(ability, origin, goal)
            self._teleports.append((action, to, goal))

    def bring_degree(self, stroke: Stroke, degree: Degree, *, spares_target: bool) -> None:
        """Its conditions go to the target with each blow, and to the user once in a step (G6)."""
        action = stroke.action
        if not spares_target:
            self._give(degree.applies, "target", stroke.target, action)
        if (action.id, degree.name) not in self._degrees_on_users:
            self._degrees_on_users.add((action.id, degree.name))
            self._give(degree.applies, "self", self._world.fighters[action.user], action)

    def apply(self) -> set[str]:
        """Apply all that was gathered, and tell whose stats or power to act may have changed."""
        world, conditions = self._world, self._conditions
        # Conditions and items act first, since they may move a maximum. They are told later.
        events = [*conditions.apply_endings(), *self._items.apply(), *conditions.apply_gifts()]
        self.given = [event for event in events if isinstance(event, ConditionGiven)]
        shaken = {event.fighters[0] for event in events} | self._items.receivers
        for each in sorted(shaken):
            follow_the_maximum(world.log, world.fighters[each])
        shaken |= self._change_pools_and_health()
        world.log.events.extend(events)
        for action, to, goal in self._teleports:
            self._teleport(action, to, goal)
        self._pushes.apply()
        for stroke in self._commands:
            if company.command(world, stroke.action, stroke.target):
                shaken.add(stroke.target.id)
        return shaken

    def _give(
        self, applications: Iterable[Application], to: str, bearer: Combatant, action: Action
    ) -> None:
        for each in applications:
            if each.to == to:
                self._conditions.give(bearer, each.condition, each.rounds, action)

    def _change_pools_and_health(self) -> set[str]:
        """Tell who fell or rose."""
        unabsorbed = {
            fighter: [left for each in changes if (left := self._past_pools(*each))]
            for fighter, changes in self._health.items()
        }
        self._pools.apply()
        shaken = set()
        for fighter, changes in unabsorbed.items():
            was_down = fighter.down
            if changes:
                change_health(self._world.log, fighter, changes)
            if fighter.down != was_down:
                shaken.add(fighter.id)
        return shaken

    def _past_pools(self, stroke: Stroke, change: HealthChange) -> HealthChange | None:
        if change.amount >= 0 or not stroke.target.pools:
            return change
        left = self._pools.absorb(stroke, -change.amount)
        return HealthChange(-left, change.step, change.by) if left else None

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
