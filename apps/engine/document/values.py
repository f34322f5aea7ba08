"""The bounded values that documents are made of. All are strict: `true` and `"1"` are not 1."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    Strict,
)

from apps.engine import dice, limits
from apps.engine.numbers import as_written

TRIGGER = "trigger"
"""Stands for the fighter who set a response off, so nothing may have it as its id."""


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, serialize_by_alias=True)

    def to_json(self) -> dict[str, Any]:
        """The keys that were given, and no others: in rulings, a key's presence has a meaning."""
        return self.model_dump(mode="json", exclude_unset=True)

    def given(self) -> dict[str, Any]:
        """The values of the keys that were given, by their fields' names."""
        return {key: getattr(self, key) for key in self.model_fields_set}

    def without(self, *keys: str) -> Self:
        """As if those keys had never been given."""
        kept = {key: each for key, each in self.given().items() if key not in keys}
        return self.model_validate(kept, by_name=True)


Kind = Literal[
    "fighter",
    "ability",
    "condition",
    "stat",
    "pool",  # Its id is that of the stat that is its maximum.
    "item",
    "damage_type",
    "creature",  # One of a sheet's, which only the app knows.
    "attack",  # A step, or the fighter whose steps are meant.
]


@dataclass(frozen=True)
class Refers:
    """Marks an id as that of a fighter or a rule book's entry, for `apps.engine.references`."""

    kind: Kind


def _drop_point(value: object) -> object:
    """JSON has one kind of number, so 2.0 is as whole as 2."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _normal_dice(text: str) -> str:
    return str(dice.parse(text))


Flag = Annotated[bool, Strict()]
Id = Annotated[str, Strict(), Field(min_length=1, max_length=limits.MAX_ID_LENGTH)]
Ids = Annotated[tuple[Id, ...], Field(max_length=limits.MAX_LIST)]
FighterId = Annotated[Id, Refers("fighter")]
AbilityId = Annotated[Id, Refers("ability")]
ConditionId = Annotated[Id, Refers("condition")]
StatId = Annotated[Id, Refers("stat")]
PoolId = Annotated[Id, Refers("pool")]
ItemId = Annotated[Id, Refers("item")]
DamageTypeId = Annotated[Id, Refers("damage_type")]
CreatureId = Annotated[Id, Refers("creature")]
AttackId = Annotated[Id, Refers("attack")]
ConditionIds = Annotated[tuple[ConditionId, ...], Field(max_length=limits.MAX_LIST)]
ItemIds = Annotated[tuple[ItemId, ...], Field(max_length=limits.MAX_LIST)]
Text = Annotated[str, Strict(), Field(max_length=limits.MAX_TEXT_LENGTH)]
DiceText = Annotated[str, Strict(), AfterValidator(_normal_dice)]

Whole = Annotated[int, Strict()]
_POINT_ALLOWED = BeforeValidator(_drop_point)  # Goes last, or the JSON schema loses the bounds.

Points = Annotated[Whole, Field(ge=0, le=limits.MAX_NUMBER), _POINT_ALLOWED]
Count = Annotated[Whole, Field(ge=1, le=limits.MAX_NUMBER), _POINT_ALLOWED]
Priority = Annotated[Whole, Field(ge=-limits.MAX_NUMBER, le=limits.MAX_NUMBER), _POINT_ALLOWED]
GivenFace = Priority  # Any whole number: one that the die lacks is rolled as usual (G12).
Rounds = Annotated[Whole, Field(ge=0, le=limits.MAX_ROUNDS), _POINT_ALLOWED]
Duration = Annotated[Whole, Field(ge=1, le=limits.MAX_ROUNDS), _POINT_ALLOWED]
Uses = Annotated[Whole, Field(ge=0, le=limits.MAX_USES), _POINT_ALLOWED]
Slots = Annotated[Whole, Field(ge=0, le=limits.MAX_SLOTS), _POINT_ALLOWED]
Blows = Annotated[Whole, Field(ge=1, le=limits.MAX_BLOWS), _POINT_ALLOWED]
Targets = Annotated[Whole, Field(ge=1, le=limits.MAX_TARGETS), _POINT_ALLOWED]

Finite = Annotated[float, Field(strict=True, allow_inf_nan=False)]
_WHOLE_AS_INT = PlainSerializer(as_written, return_type=Any)

Number = Annotated[Finite, Field(ge=-limits.MAX_NUMBER, le=limits.MAX_NUMBER), _WHOLE_AS_INT]
Amount = Annotated[Finite, Field(ge=0, le=limits.MAX_NUMBER), _WHOLE_AS_INT]
Factor = Annotated[Finite, Field(ge=0, le=limits.MAX_FACTOR), _WHOLE_AS_INT]
Divisor = Annotated[Finite, Field(ge=limits.MIN_DIVISOR, le=limits.MAX_NUMBER), _WHOLE_AS_INT]
Metres = Annotated[Finite, Field(ge=0, le=limits.MAX_METRES), _WHOLE_AS_INT]
Coordinate = Annotated[Finite, Field(ge=-limits.MAX_METRES, le=limits.MAX_METRES), _WHOLE_AS_INT]
Speed = Annotated[Finite, Field(ge=0, le=limits.MAX_SPEED), _WHOLE_AS_INT]
FlightSpeed = Annotated[
    Finite, Field(ge=limits.MIN_FLIGHT_SPEED, le=limits.MAX_SPEED), _WHOLE_AS_INT
]
Seconds = Annotated[Finite, Field(ge=0, le=limits.MAX_SECONDS), _WHOLE_AS_INT]
WaitSeconds = Annotated[Finite, Field(gt=0, le=limits.MAX_SECONDS), _WHOLE_AS_INT]
StepSeconds = Annotated[
    Finite, Field(ge=limits.MIN_STEP_SECONDS, le=limits.MAX_SECONDS), _WHOLE_AS_INT
]
RoundSeconds = Annotated[Finite, Field(ge=0, le=limits.MAX_ROUND_SECONDS), _WHOLE_AS_INT]

Position = tuple[Coordinate, Coordinate]
StatAmounts = Annotated[dict[StatId, Number], Field(max_length=limits.MAX_STATS)]
StatFactors = Annotated[dict[StatId, Factor], Field(max_length=limits.MAX_STATS)]
PoolAmounts = Annotated[dict[PoolId, Amount], Field(max_length=limits.MAX_STATS)]

SystemKey = Literal["timeline", "turns", "words"]
Mode = Literal["pvp", "pve"]
Pace = Literal["normal", "fast", "careful"]
Slot = Literal["full", "short", "sensory", "free"]
Notice = Literal["open", "late", "never"]
Medium = Literal["ground", "air", "water"]
TriggerEvent = Literal["attack", "use", "hit", "miss", "within", "other"]
