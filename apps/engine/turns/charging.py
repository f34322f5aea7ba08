"""Preparation turns and arcane focus (A8), and what breaks them (A10)."""

from collections.abc import Iterable

from apps.engine import limits
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.obstacles import Obstacle
from apps.engine.common.world import World
from apps.engine.document import Charge
from apps.engine.events import (
    ChargeGained,
    ChargeLoss,
    ChargeLost,
    ChargeSpent,
    ConditionGiven,
    Event,
)


def turns_held(fighter: Combatant, ability: str) -> int:
    charge = fighter.charging
    return charge.turns if charge is not None and charge.ability == ability else 0


def unprepared(fighter: Combatant, action: Action) -> Obstacle | None:
    needed, held = action.ability.preparation, turns_held(fighter, action.step.use)
    return Obstacle("unprepared", "A8", needed=needed, available=held) if held < needed else None


class Charges:
    """A `charge` step is only begun in its turn: it counts when the turn ends."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._begun: dict[str, Action] = {}

    def begin(self, action: Action) -> None:
        self._begun[action.user] = action  # Of several in a turn, the last counts (F6).

    def spend(self, fighter: Combatant, action: Action) -> int:
        """Spend earlier turns' charge on its ability, and tell how many turns give a bonus."""
        charge, ability, log = fighter.charging, action.ability, self._world.log
        if charge is None or charge.ability != action.step.use:
            return 0
        fighter.charging = None
        beyond = max(0, charge.turns - ability.preparation)
        focus_turns = min(beyond, ability.focus.turns) if ability.focus else 0
        log.add(
            ChargeSpent(
                **log.about(fighter.id, cause=action),
                rule="A8",
                ability=charge.ability,
                turns=charge.turns,
                focus_turns=focus_turns,
            )
        )
        return focus_turns

    def lose(
        self,
        fighter: Combatant,
        cause: ChargeLoss,
        action: Action | None = None,
        condition: str | None = None,
    ) -> None:
        """Lose the charge held, and any begun in this turn."""
        begun, log = self._begun.pop(fighter.id, None), self._world.log
        charge, fighter.charging = fighter.charging, None
        ability = charge.ability if charge else begun.step.charged if begun else None
        if ability is not None:
            log.add(
                ChargeLost(
                    **log.about(fighter.id, cause=action),
                    rule="A10",
                    ability=ability,
                    turns=charge.turns if charge else 0,
                    cause=cause,
                    condition=condition,
                )
            )

    def lose_if_unable(self, fighter: Combatant, action: Action | None = None) -> None:
        if fighter.unable:
            self.lose(fighter, "unable", action, None if fighter.down else fighter.incapacitated_by)

    def lose_to_conditions(self, events: Iterable[Event], action: Action | None = None) -> None:
        world = self._world
        for each in events:
            if isinstance(each, ConditionGiven) and (
                world.document.conditions[each.condition].breaks_charge
            ):
                self.lose(world.fighters[each.fighters[0]], "condition", action, each.condition)

    def end_turn(self, fighter: Combatant) -> None:
        """Count the turn's charge. One held for anything else lapses."""
        begun, log = self._begun.pop(fighter.id, None), self._world.log
        ability = begun.step.charged if begun else None
        if fighter.charging is not None and fighter.charging.ability != ability:
            self.lose(fighter, "lapsed")
        if ability is None:
            return
        turns = min(turns_held(fighter, ability) + 1, limits.MAX_ROUNDS)
        fighter.charging = Charge.model_validate({"for": ability, "turns": turns})
        log.add(
            ChargeGained(
                **log.about(fighter.id, cause=begun),
                rule="A8",
                ability=ability,
                turns=turns,
                preparation=self._world.document.abilities[ability].preparation,
            )
        )
