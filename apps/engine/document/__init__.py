"""The round document as immutable pydantic models. docs/round-format.md describes every key."""

from apps.engine.document.abilities import Ability, Application, Condition, Focus, Scaling
from apps.engine.document.declarations import Declaration, Movement, Response, Step, Trigger
from apps.engine.document.fighters import Charge, Fighter, StateChange
from apps.engine.document.round import FORMAT, Definitions, RoundDocument
from apps.engine.document.rules import Rules
from apps.engine.document.rulings import (
    ClosingState,
    FighterRuling,
    ResponseRuling,
    Rulings,
    StepRuling,
)
from apps.engine.document.values import TRIGGER

__all__ = [
    "FORMAT",
    "TRIGGER",
    "Ability",
    "Application",
    "Charge",
    "ClosingState",
    "Condition",
    "Declaration",
    "Definitions",
    "Fighter",
    "FighterRuling",
    "Focus",
    "Movement",
    "Response",
    "ResponseRuling",
    "RoundDocument",
    "Rules",
    "Rulings",
    "Scaling",
    "StateChange",
    "Step",
    "StepRuling",
    "Trigger",
]
