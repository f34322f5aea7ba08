"""One fighter's turn: slots, then steps as they come, then the charge and the ticks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from apps.engine.common import attacks, obstacles
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.effects import Effects
from apps.engine.common.health import tick_conditions
from apps.engine.common.obstacles import Obstacle
from apps.engine.common.tallies import at_least
from apps.engine.common.targets import aimed, note_fallback, recipients
from apps.engine.common.uses import count_use, exhausted
from apps.engine.common.world import World
from apps.engine.events import Revealed, SlotTaken, StepDone, Tally, TurnStarted
from apps.engine.turns.charging import Charges, unprepared
from apps.engine.turns.defence import Defences
from apps.engine.turns.moves import Floor, move
from apps.engine.turns.slots import Placing, place_steps, waived

_CLAUSES = {"charge": "A8", "defend": "A5", "abandon": "A10"}


@dataclass(frozen=True, slots=True)
class Contest:
    """What lasts from turn to turn."""

    world: World
    floor: Floor
    charges: Charges
    defences: Defences


class Turn:
    def __init__(self, contest: Contest, fighter: Combatant) -> None:
        self._contest = contest
        self._world = contest.world
        self._log = contest.world.log
        self._fighter = fighter
        self._fresh: set[str] = set()  # Conditions given in this turn don't tick in it (C9).

    def play(self, plan: Iterable[Action], initiative: Tally | None) -> None:
        contest, fighter, log = self._contest, self._fighter, self._log
        log.add(
            TurnStarted(
                **log.about(fighter.id),
                rule="A1",
                full=at_least(0, fighter.stat("full")),
                short=at_least(0, fighter.stat("short")),
                initiative=initiative,
            )
        )
        placings = place_steps(self._world.document, fighter, plan)
        contest.defences.settle(fighter, placings)
        for placing in placings:
            self._take(placing)
        contest.charges.end_turn(fighter)
        tick_conditions(log, fighter, self._fresh)
        contest.charges.lose_if_unable(fighter)

    def _take(self, placing: Placing) -> None:
        world = self._world
        if placing.obstacle is not None:
            obstacles.cancel(world, placing.action, placing.obstacle)
            return
        action = aimed(world, placing.action)
        self._log.add(
            SlotTaken(
                **self._log.about_step(action),
                rule="A1" if placing.price.slot else "A11",
                slot=placing.price.slot,
                full_left=placing.full_left,
                short_left=placing.short_left,
            )
        )
        if obstacle := self._obstacle(action):
            obstacles.cancel(world, action, obstacle)
            self._contest.defences.lose(action)
        elif action.routine is not None:
            self._do_routine(action, action.routine)
        else:
            note_fallback(world, placing.action, action)
            self._use_ability(action)

    def _obstacle(self, action: Action) -> Obstacle | None:
        """In the order of F3."""
        world, fighter = self._world, self._fighter
        obstacle = (
            obstacles.unable(fighter)
            or obstacles.target_down(world, action)
            or obstacles.forbidden(fighter, action)
            or exhausted(fighter, action)
        )
        if obstacle or waived(action, world.document.rules):
            return obstacle
        too_far = obstacles.out_of_range(world, action)
        return unprepared(fighter, action) or (too_far and replace(too_far, rule="A2"))

    def _do_routine(self, action: Action, routine: str) -> None:
        contest = self._contest
        self._log.add(StepDone(**self._log.about_step(action), rule=_CLAUSES.get(routine, "A6")))
        if routine == "charge":
            contest.charges.begin(action)
        elif routine == "abandon":
            contest.charges.lose(self._fighter, "abandoned", action)
        elif routine != "defend":
            move(self._world, contest.floor, action)

    def _use_ability(self, action: Action) -> None:
        contest, world = self._contest, self._world
        licensed = waived(action, world.document.rules)
        count_use(world, action)
        focus_turns = contest.charges.spend(self._fighter, action)
        effects, hit = Effects(world), []
        if action.ability.is_attack:
            self._break_cover(action)
            attack = attacks.release(world, action, focus_turns, waived=licensed)
            targets = recipients(world, action, attack.named)
            blows = attacks.land(world, attack, targets, contest.defences.guard_of, effects)
            hit = [blow.target for blow in blows if blow.outcome == "hit"]
        else:
            effects.carry_out(action, waived=licensed)
        shaken = effects.apply()
        self._fresh.update(
            application.condition
            for bearer, application, _ in effects.given
            if bearer is self._fighter
        )
        self._break_charges(action, hit, effects, shaken)

    def _break_cover(self, action: Action) -> None:
        if self._fighter.covert:
            self._fighter.covert = False
            about = self._log.about(action.user, cause=action)
            self._log.add(Revealed(**about, rule="C2", was_covert=True))

    def _break_charges(
        self, action: Action, hit: list[str], effects: Effects, shaken: set[str]
    ) -> None:
        charges, world = self._contest.charges, self._world
        for target in hit:
            charges.lose(world.fighters[target], "hit", action)
        for bearer, application, _ in effects.given:
            if world.document.conditions[application.condition].breaks_charge:
                charges.lose(bearer, "condition", action, application.condition)
        for each in sorted(shaken):
            charges.lose_if_unable(world.fighters[each], action)
