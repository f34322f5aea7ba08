"""What came of a round: read from the world as the round left it, and from its events."""

from apps.engine.outcome.outcome import FighterProblem, Outcome
from apps.engine.outcome.steps import Blow, StepOutcome

__all__ = ["Blow", "FighterProblem", "Outcome", "StepOutcome"]
