"""A fighter's lists of steps, and what it is doing now."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from apps.engine.common.actions import Action, Orders
from apps.engine.common.combatant import Combatant
from apps.engine.document import Movement, Response, Rulings
from apps.engine.events import Reaction


@dataclass(eq=False, slots=True)
class StepList:
    """The plan or a response, with the steps that have yet to start."""

    steps: deque[Action]
    priority: int
    place: int

    @property
    def rank(self) -> tuple[int, int]:
        """T12: the highest priority first; on a tie, responses as listed, then the plan."""
        return -self.priority, self.place


@dataclass(eq=False, slots=True)
class ResponseList(StepList):
    response: Response
    fired: bool = False
    by: str | None = None


@dataclass(eq=False, slots=True)
class UnderWay:
    """A step that has started. An attack notes when each possible target will react (T8)."""

    action: Action
    source: StepList
    started: int
    ends: int
    reactions: dict[str, Reaction] = field(default_factory=dict)


class Actor:
    def __init__(self, fighter: Combatant, orders: Orders, rulings: Rulings) -> None:
        self.id = fighter.id
        self.fighter = fighter
        self.declaration = declaration = orders.declaration
        self.responses = [
            ResponseList(
                _live(orders.responses[response.id]),
                stated_priority(response, rulings) or 0,
                place,
                response,
            )
            for place, response in enumerate(declaration.responses)
        ]
        self.plan = StepList(_live(orders.plan), priority=0, place=len(self.responses))
        self.ready: list[StepList] = [self.plan]  # In the order of their ranks.
        self.pending: list[ResponseList] = []  # Fired, and not ready yet.
        self.current: UnderWay | None = None
        self.movement: Movement | None = declaration.movement
        self.points: float = 0
        self.in_flight = 0
        self.has_acted = False
        self.out = False

    @property
    def finished(self) -> bool:
        """T2, F5."""
        return (
            self.current is None
            and self.has_acted
            and bool(self.declaration.steps)
            and not (self.in_flight or self.pending or self.out)
            and not (self.fighter.opening.npc or self.fighter.covert)
            and not any(each.steps for each in self.ready)
        )


def stated_priority(response: Response, rulings: Rulings) -> int | None:
    ruling = rulings.responses.get(response.id)
    return response.priority if ruling is None or ruling.priority is None else ruling.priority


def _live(actions: Iterable[Action]) -> deque[Action]:
    return deque(action for action in actions if not action.struck_out)
