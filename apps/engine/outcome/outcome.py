from typing import Annotated, Any, TypeVar

from pydantic import PlainSerializer, PlainValidator

from apps.engine.checks import ProblemCode, Question
from apps.engine.document import Fighter
from apps.engine.document.values import Model
from apps.engine.events import Event, read_events, write_events
from apps.engine.events.base import Number
from apps.engine.outcome.steps import StepOutcome

AnEvent = TypeVar("AnEvent", bound=Event)
Events = Annotated[
    tuple[Event, ...],
    PlainValidator(lambda stored: tuple(read_events(stored))),
    PlainSerializer(write_events, return_type=Any),
]


class FighterProblem(Model):
    fighter: str
    code: ProblemCode


class Outcome(Model):
    """`to_json` writes it as docs/round-format.md gives it, and `model_validate` reads that.

    Only a system with a clock gives the round's `length`, and when the first was finished.
    """

    length: Number | None = None
    shortest: Number | None = None
    fighters: dict[str, Fighter]
    steps: dict[str, StepOutcome]
    problems: tuple[FighterProblem, ...]
    questions: tuple[Question, ...]
    events: Events

    def to_json(self) -> dict[str, Any]:
        # Apart, or pydantic would go over every written event a second time.
        rest = self.model_dump(mode="json", exclude_unset=True, exclude={"events"})
        return rest | {"events": write_events(self.events)}

    def events_of(self, kind: type[AnEvent]) -> list[AnEvent]:
        return [event for event in self.events if isinstance(event, kind)]
