"""The round's events, and the fields that they have in common."""

from typing import TypedDict

from apps.engine.common.actions import Action
from apps.engine.document import TRIGGER
from apps.engine.events import Event


class FighterFields(TypedDict):
    time: float | None
    turn: int | None
    step: str | None
    response: str | None
    fighters: tuple[str, ...]


class StepFields(FighterFields):
    use: str
    target: str | None


class Log:
    """`time` and `turn` are the present moment, which the system in play moves on."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.add = self.events.append
        self.time: float | None = None
        self.turn: int | None = None

    def about(
        self, *fighters: str | None, cause: Action | None = None, response: str | None = None
    ) -> FighterFields:
        """The fields of an event about the first of `fighters`."""
        return {
            "time": self.time,
            "turn": self.turn,
            "step": cause.id if cause else None,
            "response": cause.response if cause else response,
            "fighters": involved(*fighters, cause.user if cause else None),
        }

    def about_step(self, action: Action, target: str | None = None) -> StepFields:
        """The fields of an event about a step, or about what it does to one `target`."""
        step = action.step
        if target is None:
            target = None if action.target == TRIGGER else action.target
            fighters = involved(action.user, *action.targets, step.toward, step.away)
        else:
            fighters = involved(action.user, target)
        return {
            "time": self.time,
            "turn": self.turn,
            "step": action.id,
            "response": action.response,
            "fighters": fighters,
            "use": step.use,
            "target": target,
        }


def involved(*fighters: str | None) -> tuple[str, ...]:
    found: tuple[str, ...] = ()
    for each in fighters:
        if each and each not in found and each != TRIGGER:
            found += (each,)
    return found
