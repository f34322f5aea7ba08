"""What is due to happen, by the millisecond."""

import heapq
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from apps.engine.common.attacks import Attack
from apps.engine.events import Reaction
from apps.engine.timeline.actor import Actor, ResponseList
from apps.engine.timeline.motion.mover import FOREVER


class Flight(NamedTuple):
    """`aim` is the point that the attack was aimed at when it was `released`."""

    attack: Attack
    released: int
    aim: complex
    reactions: Mapping[str, Reaction]


@dataclass(slots=True)
class Instant:
    finishing: set[str] = field(default_factory=set)
    landing: list[Flight] = field(default_factory=list)
    circumstances: list[tuple[Actor, ResponseList]] = field(default_factory=list)
    readying: dict[str, list[ResponseList]] = field(default_factory=dict)


class Agenda:
    def __init__(self) -> None:
        self._times: list[int] = []
        self._instants: dict[int, Instant] = {}

    def at(self, time: int) -> Instant:
        """The instant at that time, which is from now on due even if nothing is added to it."""
        if time not in self._instants:
            self._instants[time] = Instant()
            heapq.heappush(self._times, time)
        return self._instants[time]

    @property
    def next_time(self) -> int:
        return self._times[0] if self._times else FOREVER

    def strike_next(self) -> None:
        del self._instants[heapq.heappop(self._times)]
