"""A roll as a file holds it."""

from typing import Annotated

from pydantic import Field, Strict

from apps.engine import limits
from apps.rolls.models import MAX_LABEL_LENGTH, NUMBERS, Place
from apps.transfer.values import Count, Key, Moment, Ordinal, Record, at_most, one_of

# A name and its number. JSON has the pair as a list.
_Reading = Annotated[
    tuple[Annotated[str, at_most(200)], Annotated[float, Field(allow_inf_nan=False)]], Strict(False)
]


class Face(Record):
    value: Annotated[int, Field(ge=1, le=limits.MAX_DIE_SIDES)]
    kept: bool = True
    given: bool = False
    again: bool = False


class Throw(Record):
    dice: Annotated[str, at_most(limits.MAX_DICE_LENGTH)]
    faces: Annotated[list[Face], at_most(limits.MAX_GIVEN_FACES)]
    total: Count


class RollRecord(Record):
    key: Key
    number: Annotated[int, Field(ge=NUMBERS.start, lt=NUMBERS.stop)]
    by: Key
    place: Annotated[str, one_of(Place.values)]
    round: Ordinal | None
    fighter: Key | None
    character: Key | None
    speaker: Annotated[str, at_most(90)]
    formula: Annotated[str, at_most(limits.MAX_TYPED_FORMULA_LENGTH)]
    label: Annotated[str, at_most(MAX_LABEL_LENGTH)]
    faces: Annotated[list[Throw], at_most(limits.MAX_DICE)]
    total: Annotated[int, Field(ge=-limits.MAX_NUMBER, le=limits.MAX_NUMBER)]
    readings: Annotated[list[_Reading], at_most(limits.MAX_STATS)]
    reads_stats: bool
    reads_health: bool
    reads_pools: bool = False
    reads_secret_sheet: bool
    is_secret: bool
    rolled_at: Moment
    text_key: Annotated[str, at_most(20)]
    was_in_text: bool
    step: Annotated[str, at_most(80)]
    ruling_key: Annotated[str, at_most(100)]
