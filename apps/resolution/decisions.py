"""What a master decides in one go, and how a one-click decision is written on its button."""

import json
import re
from dataclasses import dataclass, field
from typing import Self, get_args

from apps.common.types import Json
from apps.engine.document import (
    BlowRuling,
    ClosingState,
    FighterRuling,
    ResponseRuling,
    Rulings,
    StepRuling,
)
from apps.engine.document.rulings import Rolled
from apps.engine.document.values import Model
from apps.reports.ruling_keys import WHOLE_ACTION, Aim, aimed, is_aimed, split_key
from apps.resolution.models import Scope


def _keys_of(model: type[Model], prefix: str = "") -> set[str]:
    return {prefix + (field.alias or name) for name, field in model.model_fields.items()}


_ROLLS = {f"rolls.{purpose}" for purpose in get_args(Rolled)}
BLOW_KEYS = _keys_of(BlowRuling) - {*Aim._fields, "rolls"} | _ROLLS
RULING_KEYS: dict[str, set[str]] = {
    Scope.ROUND: _keys_of(Rulings) - set(Scope.values),
    Scope.STEPS: _keys_of(StepRuling) - {"rolls", "blows"} | _ROLLS,
    Scope.RESPONSES: _keys_of(ResponseRuling),
    Scope.FIGHTERS: _keys_of(FighterRuling) - {"after"} | _keys_of(ClosingState, "after."),
}

_ON_A_BUTTON = re.compile(
    r"(?P<scope>\w+)/(?P<subject>[\w.-]{0,80})(?P<parts>( [\w.=-]{1,130}){1,9})"
)
_JSON_SCALAR = re.compile(r"true|false|-?(0|[1-9][0-9]*)(\.[0-9]+)?")


@dataclass(frozen=True)
class Decision:
    """Rulings on one subject: `values` are made or replaced, and the keys in `undone` are undone.

    `shown_reason` is the one that the master's form opened with. A different `reason` replaces it
    in all the subject's rulings that have it and the same `aim`, unless it comes with a new ruling.
    """

    scope: str
    subject: str = ""
    values: Json = field(default_factory=dict)
    undone: tuple[str, ...] = ()
    reason: str = ""
    shown_reason: str = ""
    aim: Aim = WHOLE_ACTION

    def __str__(self) -> str:
        """Such as "round/ length=3.5 stop_at", for values that are single words or numbers."""
        made = [
            f"{key}={value if isinstance(value, str) else json.dumps(value)}"
            for key, value in self.values.items()
        ]
        return " ".join([f"{self.scope}/{self.subject}", *made, *self.undone])

    @classmethod
    def read(cls, text: str) -> Self:
        """The reverse of `str`. The engine judges the values."""
        match = _ON_A_BUTTON.fullmatch(text)
        if match is None:
            raise ValueError(f"not a decision: {text!r}")
        parts = [part.partition("=") for part in match["parts"].split()]
        if not all(_is_a_key(match["scope"], key) for key, _sign, _value in parts):
            raise ValueError(f"no such ruling: {text!r}")
        values = {key: _read_value(key, value) for key, sign, value in parts if sign}
        undone = tuple(key for key, _sign, _value in parts if key not in values)
        return cls(match["scope"], match["subject"], values, undone)


def _is_a_key(scope: str, key: str) -> bool:
    if scope == Scope.STEPS and is_aimed(key):
        aim, name = split_key(key)
        return name in BLOW_KEYS and aimed(aim, name) == key
    return key in RULING_KEYS.get(scope, set())


def _read_value(key: str, text: str) -> object:
    if (key, text) == ("at", "null"):
        return None
    return json.loads(text) if _JSON_SCALAR.fullmatch(text) else text
