"""What a master decides in one go, and how a one-click decision is written on its button."""

import json
import re
from dataclasses import dataclass, field
from typing import Self

from apps.common.types import Json
from apps.engine.document import ClosingState, FighterRuling, ResponseRuling, Rulings, StepRuling
from apps.engine.document.values import Model
from apps.resolution.models import Scope


def _keys_of(model: type[Model], prefix: str = "") -> set[str]:
    return {prefix + (field.alias or name) for name, field in model.model_fields.items()}


RULING_KEYS: dict[str, set[str]] = {
    Scope.ROUND: _keys_of(Rulings) - set(Scope.values),
    Scope.STEPS: _keys_of(StepRuling),
    Scope.RESPONSES: _keys_of(ResponseRuling),
    Scope.FIGHTERS: _keys_of(FighterRuling) - {"after"} | _keys_of(ClosingState, "after."),
}

_ON_A_BUTTON = re.compile(
    r"(?P<scope>\w+)/(?P<subject>[\w.-]{0,64})(?P<parts>( [\w.=-]{1,60}){1,9})"
)
_JSON_SCALAR = re.compile(r"true|false|-?(0|[1-9][0-9]*)(\.[0-9]+)?")


@dataclass(frozen=True)
class Decision:
    """Rulings on one subject: `values` are made or replaced, and the keys in `undone` are undone.

    `shown_reason` is the one that the master's form opened with. A different `reason` replaces it
    in all the subject's rulings that have it, unless it comes with a new ruling.
    """

    scope: str
    subject: str = ""
    values: Json = field(default_factory=dict)
    undone: tuple[str, ...] = ()
    reason: str = ""
    shown_reason: str = ""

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
        if not {key for key, _sign, _value in parts} <= RULING_KEYS.get(match["scope"], set()):
            raise ValueError(f"no such ruling: {text!r}")
        values = {key: _read_value(key, value) for key, sign, value in parts if sign}
        undone = tuple(key for key, _sign, _value in parts if key not in values)
        return cls(match["scope"], match["subject"], values, undone)


def _read_value(key: str, text: str) -> object:
    if (key, text) == ("at", "null"):
        return None
    return json.loads(text) if _JSON_SCALAR.fullmatch(text) else text
