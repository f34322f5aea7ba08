from apps.scenes.models.fighter import Departure, Fighter, Side
from apps.scenes.models.ledger import LedgerEntry, LedgerKind
from apps.scenes.models.record import Adjustment, AdjustmentKind, Change, ChangeKind
from apps.scenes.models.result import Result, Whisper
from apps.scenes.models.round import CallToDefend, Round, RoundState
from apps.scenes.models.rulebook_copy import RuleBookCopy
from apps.scenes.models.scene import DeadlinePolicy, Mode, Scene, SceneState, TurnOrder

__all__ = [
    "Adjustment",
    "AdjustmentKind",
    "CallToDefend",
    "Change",
    "ChangeKind",
    "DeadlinePolicy",
    "Departure",
    "Fighter",
    "LedgerEntry",
    "LedgerKind",
    "Mode",
    "Result",
    "Round",
    "RoundState",
    "RuleBookCopy",
    "Scene",
    "SceneState",
    "Side",
    "TurnOrder",
    "Whisper",
]
