"""The steps and responses of a round document, by id, and the counters that it may bring."""

from dataclasses import dataclass

from apps import engine
from apps.engine.document import TRIGGER, Ability, Response, RoundDocument, Step, counter_id
from apps.engine.systems import SYSTEMS


@dataclass(frozen=True, slots=True)
class DeclaredStep:
    """`response` is the id of the one that it belongs to, unless it is in the plan."""

    fighter: str
    step: Step
    response: str | None = None

    @property
    def guides(self) -> list[str]:
        """The fighters that it moves toward or away from."""
        return [each for each in (self.step.toward, self.step.away) if each and each != TRIGGER]


@dataclass(frozen=True, slots=True)
class DeclaredResponse:
    fighter: str
    response: Response


class Declared:
    def __init__(self, document: RoundDocument) -> None:
        self._document = document
        self.steps: dict[str, DeclaredStep] = {}
        self.responses: dict[str, DeclaredResponse] = {}
        has_counters = SYSTEMS[document.rules.system].has("counters")
        for fighter, declaration in sorted(self._document.declarations.items()):
            for step in declaration.steps:
                self.steps[step.id] = DeclaredStep(fighter, step)
                if has_counters and (counter := self._counter_of(step)):
                    self.steps[counter.id] = DeclaredStep(fighter, counter)
            for response in declaration.responses:
                self.responses[response.id] = DeclaredResponse(fighter, response)
                for step in response.steps:
                    self.steps[step.id] = DeclaredStep(fighter, step, response.id)

    def ability(self, step: str) -> Ability:
        """As the master may have rewritten it (C10)."""
        return engine.ability_of(self._document, self.steps[step].step)

    def radius(self, step: str | None) -> float | None:
        """None unless the step covers an area (H3)."""
        return self.ability(step).radius if step else None

    def _counter_of(self, defence: Step) -> Step | None:
        """It has no target until an attack sets it off (G8)."""
        use = engine.ability_of(self._document, defence).counter
        # Not validated, since its id may be longer than a declared one.
        return Step.model_construct(id=counter_id(defence.id), use=use) if use else None
