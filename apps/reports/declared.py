"""The steps and responses of a round document, by id."""

from dataclasses import dataclass

from apps import engine
from apps.engine.document import TRIGGER, Ability, Response, RoundDocument, Step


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
        for fighter, declaration in sorted(self._document.declarations.items()):
            for step in declaration.steps:
                self.steps[step.id] = DeclaredStep(fighter, step)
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
