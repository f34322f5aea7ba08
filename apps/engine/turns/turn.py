"""One fighter's turn: slots, then steps as they come, then the charge and the ticks."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from apps.engine.common import attacks, obstacles
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.conditions import tick_conditions
from apps.engine.common.effects import Effects
from apps.engine.common.pools import recover
from apps.engine.common.tallies import at_least
from apps.engine.common.targets import aimed, note_fallback, recipients
from apps.engine.common.world import World
from apps.engine.events import SlotTaken, StepDone, Tally, TurnStarted
from apps.engine.turns.charging import Charges
from apps.engine.turns.counters import Counters
from apps.engine.turns.defence import Defences, reveal
from apps.engine.turns.hindrances import hindrance, pay_for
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
    counters: Counters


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
        contest.charges.lose_to_conditions(tick_conditions(self._world, fighter, self._fresh))
        recover(self._world, fighter)
        contest.charges.lose_if_unable(fighter)

    def _take(self, placing: Placing) -> None:
        world, defences = self._world, self._contest.defences
        action = aimed(world, placing.action)
        if placing.obstacle is None:
            self._take_slot(placing, action)
        if action.id in defences.lost:
            return
        if action.id in defences.paid:
            self._finish_defence(action, has_slot=placing.obstacle is None)
        elif placing.obstacle is not None:
            obstacles.cancel(world, placing.action, placing.obstacle)
        elif obstacle := hindrance(world, action):
            obstacles.cancel(world, action, obstacle)
            defences.lost.add(action.id)
        elif action.routine is not None:
            self._do_routine(action, action.routine)
        else:
            note_fallback(world, placing.action, action)
            pay_for(world, action)
            defences.paid.add(action.id)
            self._use_ability(action)

    def _take_slot(self, placing: Placing, action: Action) -> None:
        self._log.add(
            SlotTaken(
                **self._log.about_step(action),
                rule="A1" if placing.price.slot else "A11",
                slot=placing.price.slot,
                full_left=placing.full_left,
                short_left=placing.short_left,
            )
        )

    def _finish_defence(self, action: Action, *, has_slot: bool) -> None:
        """One that has met an attack is done, whatever has become of its user since (G8)."""
        if has_slot and not self._fighter.unable:
            self._use_ability(action)
        else:
            self._log.add(StepDone(**self._log.about_step(action), rule="G8"))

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
        """It is paid for. Its user is this turn's fighter, unless it is a counter."""
        contest, world = self._contest, self._world
        licensed = waived(action, world.document.rules)
        focus_turns = contest.charges.spend(world.fighters[action.user], action)
        effects, blows = Effects(world), []
        if action.ability.is_attack:
            reveal(world, action)
            attack = attacks.release(world, action, focus_turns, waived=licensed)
            targets = recipients(world, action, attack.named)
            guard_of = partial(contest.defences.guard_of, attack)
            blows = attacks.land(world, attack, targets, guard_of, effects)
        else:
            effects.carry_out(action, waived=licensed)
        shaken = effects.apply()
        self._fresh.update(
            each.condition for each in effects.given if each.fighter == self._fighter.id
        )
        for blow in blows:
            if blow.outcome == "hit":
                contest.charges.lose(world.fighters[blow.target], "hit", action)
        contest.charges.lose_to_conditions(effects.given, action)
        for each in sorted(shaken):
            contest.charges.lose_if_unable(world.fighters[each], action)
        for counter in contest.counters.set_off_by(action, blows):
            self._counter(counter)

    def _counter(self, counter: Action) -> None:
        world = self._world
        if obstacle := obstacles.RULING if counter.struck_out else hindrance(world, counter):
            obstacles.cancel(world, counter, obstacle)
        else:
            pay_for(world, counter)
            self._use_ability(counter)
