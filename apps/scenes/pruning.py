"""Fitting a declaration to a round that has changed since it was written.

A step that names a fighter who has left, or an ability that is gone, is dropped with a reason.
It must never make the round's document malformed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import TypeVar

from django.db.models import TextChoices
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from apps.engine import limits
from apps.engine.document import TRIGGER, Ability, Declaration, Response, Step, Trigger
from apps.engine.document.values import Model
from apps.engine.references import named
from apps.engine.state import is_down
from apps.reports.names import attacker_in
from apps.scenes.documents import is_well_formed, replaced
from apps.scenes.models import Fighter, Round

Plan = TypeVar("Plan", Declaration, Response)


class DropReason(TextChoices):
    FIGHTER_LEFT = "fighter_left", _("it names a fighter who has left the fight")
    ABILITY_GONE = "ability_gone", _("the ability is retired, or no longer on the sheet")
    RULES_CHANGED = "rules_changed", _("it no longer fits the rule book")
    TOO_MANY_BLOWS = "too_many_blows", _("the round has more blows than can be worked out")


@dataclass(frozen=True)
class Dropped:
    fighter: str
    # Tells it from the fighter's other drops, whatever else is dropped.
    name: str
    # What was dropped, as a declaration of its own, so that it can be put into words.
    part: Declaration
    reason: DropReason


def prune(
    round_: Round, declared: Mapping[Fighter, Declaration], *, thoroughly: bool = False
) -> tuple[dict[str, Declaration], list[Dropped]]:
    """The declarations by fighter key, and what they lost.

    `thoroughly` also tries each step on the engine, for abilities that were edited since, and
    holds the round to its limit of blows.
    """
    declarations: dict[str, Declaration] = {}
    dropped: list[Dropped] = []
    blows_left = limits.MAX_BLOWS_IN_ROUND
    steps = {step.id: each.key for each, plan in declared.items() for step in plan.steps}
    for fighter, declaration in declared.items():
        pruner = _Pruner(round_, fighter, thoroughly, blows_left, steps)
        declarations[fighter.key] = pruner.declaration(declaration)
        dropped += pruner.dropped
        blows_left = pruner.blows_left
    return declarations, dropped


def is_wasted(step: Step, round_: Round) -> bool:
    """Whether it attacks only fighters who are down. That is allowed, but hardly ever meant."""
    states, definitions = round_.states, round_.book.definitions
    ability = definitions.abilities.get(step.use)
    targets = [key for key in (step.target, step.fallback) if key]
    if not (ability and ability.is_attack and targets):
        return False
    return all(key in states and is_down(states[key], definitions) for key in targets)


@dataclass
class _Pruner:
    round: Round
    fighter: Fighter
    is_thorough: bool
    blows_left: int
    # The key of the fighter whose plan has each step, by the step's id.
    planned: Mapping[str, str]
    dropped: list[Dropped] = field(default_factory=list)

    def declaration(self, declaration: Declaration) -> Declaration:
        pruned = self._actions(self._following_the_attacks(declaration))
        invest = self._investments(declaration.invest)
        kept = [each for each in declaration.responses if self._keeps_response(each)]
        return replaced(pruned, invest=invest, responses=tuple(map(self._actions, kept)))

    def _following_the_attacks(self, declaration: Declaration) -> Declaration:
        """Nobody slips past a defence by changing the attack that it answers.

        It then meets those of the attacker's steps that no defence of this fighter's names.
        """
        if not any(step.answers for step in declaration.steps):
            return declaration
        answered = named("attack", declaration)

        def as_it_is_now(answer: str) -> list[str]:
            if answer in self.planned or self._is_present(answer):
                return [answer]
            own = (step for step, key in self.planned.items() if key == attacker_in(answer))
            return [step for step in own if step not in answered] or [answer]

        def following(step: Step) -> Step:
            answers = dict.fromkeys(chain.from_iterable(map(as_it_is_now, step.answers)))
            return replaced(step, answers=tuple(answers)[: limits.MAX_FIGHTERS])

        return replaced(declaration, steps=tuple(map(following, declaration.steps)))

    def _actions(self, plan: Plan) -> Plan:
        """The steps and the movement of a declaration or of a response."""
        steps = tuple(filter(self._keeps_step, map(self._without_absent_extras, plan.steps)))
        movement = plan.movement
        if movement and self._names_the_absent(movement):
            name = f"movement:{plan.id if isinstance(plan, Response) else ''}"
            self._drop(name, Declaration(movement=movement), DropReason.FIGHTER_LEFT)
            movement = None
        return replaced(plan, steps=steps, movement=movement)

    def _investments(self, invest: dict[str, int]) -> dict[str, int]:
        skills = self.round.book.rules.skills
        if lapsed := {skill: points for skill, points in invest.items() if skill not in skills}:
            self._drop("invest", Declaration(invest=lapsed), DropReason.RULES_CHANGED)
        return {skill: points for skill, points in invest.items() if skill in skills}

    def _keeps_response(self, response: Response) -> bool:
        if self._names_the_absent(response.when):
            self._drop(response.id, Declaration(responses=(response,)), DropReason.FIGHTER_LEFT)
            return False
        return True

    def _without_absent_extras(self, step: Step) -> Step:
        """Spare targets who have left are left out, and one takes an absent target's place."""
        target, also = step.target, tuple(filter(self._is_present, step.also))
        fallback = step.fallback if step.fallback and self._is_present(step.fallback) else None
        if target and not self._is_present(target):
            if fallback:
                target, fallback = fallback, None
            elif also:
                target, also = also[0], also[1:]
        return replaced(step, target=target, fallback=fallback, also=also)

    def _keeps_step(self, step: Step) -> bool:
        if reason := self._fault(step):
            self._drop(step.id, Declaration(steps=(step,)), reason)
        return reason is None

    def _fault(self, step: Step) -> DropReason | None:
        if self._names_the_absent(step) or self._answers_only_the_absent(step):
            return DropReason.FIGHTER_LEFT
        if named("ability", step) & self._unusable:
            return DropReason.ABILITY_GONE
        if self.is_thorough and not self._is_well_formed(step):
            return DropReason.RULES_CHANGED
        if self.is_thorough and not self._take_blows(step):
            return DropReason.TOO_MANY_BLOWS
        return None

    def _take_blows(self, step: Step) -> bool:
        ability = self.round.book.definitions.abilities.get(step.use) or Ability()
        blows = ability.most_blows(targets=1 + len(step.also), fighters=len(self.round.states))
        if blows > self.blows_left:
            return False
        self.blows_left -= blows
        return True

    @cached_property
    def _unusable(self) -> set[str]:
        book = self.round.book
        return (
            book.abilities.keys()
            - book.usable_abilities(self.fighter.abilities_in(self.round)).keys()
        )

    def _is_well_formed(self, step: Step) -> bool:
        book, declaration = self.round.book, Declaration(steps=(step,))
        if book.system.has("responses"):
            # Only there may a step name the trigger.
            response = Response(id="response", when=Trigger(event="attack"), steps=(step,))
            declaration = Declaration(responses=(response,))
        return is_well_formed(book.document(self.round.states, {self.fighter.key: declaration}))

    def _names_the_absent(self, part: Model) -> bool:
        return not all(map(self._is_present, named("fighter", part)))

    def _answers_only_the_absent(self, step: Step) -> bool:
        attackers = (self.planned.get(each) or attacker_in(each) for each in step.answers)
        return bool(step.answers) and not any(map(self._is_present, attackers))

    def _is_present(self, key: str) -> bool:
        return key == TRIGGER or key in self.round.states

    def _drop(self, name: str, part: Declaration, reason: DropReason) -> None:
        self.dropped.append(Dropped(self.fighter.key, name, part, reason))
