"""A declared step as it will be played, once the master's ruling is worked in (C10)."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from apps.engine.checks import Move
from apps.engine.document import (
    TRIGGER,
    Ability,
    Declaration,
    RoundDocument,
    Step,
    StepRuling,
    counter_id,
)

MOVES: tuple[Move, ...] = ("step", "walk", "run")

_NO_RULING = StepRuling()
_NO_DECLARATION = Declaration()


class Action(NamedTuple):
    """`targets` are the fighters that the step names, the chief one first.

    `routine` is the name of a built-in step other than `other`, whose effect is the system's own.
    `nth` counts the fighter's declared uses of the same ability, cancelled or not (H4).
    A counter has its defence's `nth`, and that defence's ability in `counter_of` (G8).
    """

    id: str
    user: str
    response: str | None
    step: Step
    ability: Ability
    ruling: StepRuling
    routine: str | None
    targets: tuple[str, ...]
    fallback: str | None
    nth: int
    counter_of: str | None = None

    @property
    def target(self) -> str | None:
        return self.targets[0] if self.targets else None

    @property
    def struck_out(self) -> bool:
        return self.ruling.outcome == "cancelled"

    @property
    def fails(self) -> bool:
        """F6: of the built-in steps, only `other` can be made to fail."""
        return self.ruling.outcome == "miss" and self.routine is None

    @property
    def defends(self) -> bool:
        return self.routine == "defend" or self.ability.is_defence

    @property
    def spent(self) -> float:
        """The further amount that the player chose to pay (G3)."""
        spend = self.ability.spend
        return 0 if spend is None else spend.amount(self.step.spend)

    def set_off_by(self, fighter: str) -> Self:
        if TRIGGER not in self.targets and self.fallback != TRIGGER:
            return self
        return self._replace(
            targets=tuple(fighter if each == TRIGGER else each for each in self.targets),
            fallback=fighter if self.fallback == TRIGGER else self.fallback,
        )


@dataclass(frozen=True, slots=True)
class Orders:
    """One fighter's declaration, with the actions of its plan and of each response by id.

    `counters` are by the id of their defence step, and have no target but one that is ruled.
    """

    declaration: Declaration
    plan: tuple[Action, ...]
    responses: Mapping[str, tuple[Action, ...]]
    counters: Mapping[str, Action]

    def actions(self) -> list[Action]:
        return [*self.plan, *(action for each in self.responses.values() for action in each)]


def read_orders(document: RoundDocument, fighter: str, built_in: Mapping[str, Ability]) -> Orders:
    declaration = document.declarations.get(fighter, _NO_DECLARATION)
    uses: defaultdict[str, int] = defaultdict(int)

    def action(step: Step, response: str | None) -> Action:
        uses[step.use] += 1
        ruling = document.rulings.steps.get(step.id, _NO_RULING)
        routine = step.use if step.use in built_in and step.use != "other" else None
        target = None if routine else ruling.target or step.target
        return Action(
            id=step.id,
            user=fighter,
            response=response,
            step=step,
            ability=ruled_ability(document, step, ruling, built_in),
            ruling=ruling,
            routine=routine,
            targets=(target, *step.also) if target else (),
            fallback=step.fallback,
            nth=uses[step.use],
        )

    plan = tuple(action(step, None) for step in declaration.steps)
    responses = {
        response.id: tuple(action(step, response.id) for step in response.steps)
        for response in declaration.responses
    }
    counters = {
        each.id: _counter(document, each, counter)
        for each in plan
        if (counter := each.ability.counter)
    }
    return Orders(declaration, plan, responses, counters)


def _counter(document: RoundDocument, defence: Action, ability: str) -> Action:
    # Not validated, since its id may be longer than a declared one.
    step = Step.model_construct(id=counter_id(defence.id), use=ability)
    ruling = document.rulings.steps.get(step.id, _NO_RULING)
    return defence._replace(
        id=step.id,
        step=step,
        ability=ruled_ability(document, step, ruling, built_in={}),
        ruling=ruling,
        targets=(ruling.target,) if ruling.target else (),
        fallback=None,
        counter_of=defence.step.use,
    )


def ruled_ability(
    document: RoundDocument, step: Step, ruling: StepRuling | None, built_in: Mapping[str, Ability]
) -> Ability:
    ability = built_in.get(step.use) or document.abilities[step.use]
    if ruling is None or ruling.rewrite is None:
        return ability
    if step.use == "other" or step.use not in built_in:
        return ability.rewritten(ruling.rewrite)
    slot = ruling.rewrite.slot
    return ability.rewritten(Ability(slot=slot)) if slot else ability
