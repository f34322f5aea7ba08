"""The round document as immutable pydantic models. docs/round-format.md describes every key."""

from apps.engine.document.abilities import Ability, Focus, Scaling, Summons
from apps.engine.document.attack_checks import AttackCheck, DamageType, Defence, Degree
from apps.engine.document.conditions import Application, Condition, Sequel
from apps.engine.document.declarations import (
    Declaration,
    Movement,
    Response,
    Step,
    Trigger,
    counter_id,
)
from apps.engine.document.fighters import Charge, Fighter, StateChange
from apps.engine.document.round import FORMAT, Definitions, RoundDocument
from apps.engine.document.rules import Rules
from apps.engine.document.rulings import (
    BlowRuling,
    ClosingState,
    FighterRuling,
    ResponseRuling,
    Rulings,
    StepRuling,
)
from apps.engine.document.supplies import Item, Pool, Spend
from apps.engine.document.values import TRIGGER

__all__ = [
    "FORMAT",
    "TRIGGER",
    "Ability",
    "Application",
    "AttackCheck",
    "BlowRuling",
    "Charge",
    "ClosingState",
    "Condition",
    "DamageType",
    "Declaration",
    "Defence",
    "Definitions",
    "Degree",
    "Fighter",
    "FighterRuling",
    "Focus",
    "Item",
    "Movement",
    "Pool",
    "Response",
    "ResponseRuling",
    "RoundDocument",
    "Rules",
    "Rulings",
    "Scaling",
    "Sequel",
    "Spend",
    "StateChange",
    "Step",
    "StepRuling",
    "Summons",
    "Trigger",
    "counter_id",
]
