"""Finds the millisecond at which two movers come within a distance of each other, or leave it.

A pair is looked at again only when it could have crossed the line, so far-off pairs cost little.
"""

import bisect
import heapq
import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from apps.engine.common.geometry import SLACK
from apps.engine.timeline.motion.field import Field
from apps.engine.timeline.motion.mover import FOREVER, Mover


@dataclass(eq=False, slots=True)
class Watch:
    """`radii` ascend, and `within` is the least that holds the subject, if any does."""

    observer: Mover
    subject: Mover
    radii: Sequence[float]
    on_change: Callable[["Watch"], None]
    within: float | None = None
    ticket: int | None = None  # Of its one valid entry in the queue; None once dropped.


class Lookout:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._queue: list[tuple[int, int, Watch]] = []
        self._tickets = itertools.count()
        self._watches: defaultdict[Mover, set[Watch]] = defaultdict(set)
        self._on_a_curve: set[Watch] = set()  # Their next look rests on a follower's present leg.

    def add(self, watch: Watch) -> None:
        self._watches[watch.observer].add(watch)
        self._watches[watch.subject].add(watch)
        self._look(watch, self._field.now)

    def drop(self, watch: Watch) -> None:
        watch.ticket = None
        self._watches[watch.observer].discard(watch)
        self._watches[watch.subject].discard(watch)
        self._on_a_curve.discard(watch)

    def next_crossing(self, limit: int) -> int:
        """The first time at which a watched pair crosses a line, or else `limit`."""
        queue = self._queue
        while queue and queue[0][0] <= limit:
            due, ticket, watch = heapq.heappop(queue)
            if ticket == watch.ticket and self._look(watch, due):
                limit = due
        return limit

    def review(self, redirected: set[Mover], halted: set[Mover]) -> None:
        """Look again at the pairs whose forecasts a change of course has spoiled."""
        spoiled = {w for w in self._on_a_curve if w.observer in halted or w.subject in halted}
        spoiled.update(*(self._watches[mover] for mover in redirected))
        for watch in spoiled:
            self._look(watch, self._field.now)

    def _look(self, watch: Watch, now: int) -> bool:
        """Bring the watch up to date, plan the next look, and tell whether it crossed a line."""
        one, other = watch.observer, watch.subject
        its_party, others_party = self._field.parties[one], self._field.parties[other]
        gap = others_party.position(other, now) - its_party.position(one, now)
        distance = abs(gap) - SLACK
        index = bisect.bisect_left(watch.radii, distance)
        lines = watch.radii[max(0, index - 1) : index + 1]  # The next inwards and outwards.

        fastest = one.speed + other.speed
        wait = min(abs(distance - line) for line in lines) / fastest if fastest else FOREVER
        straight = min(its_party.until, others_party.until) - now
        self._on_a_curve.discard(watch)
        if wait < straight:
            velocity = other.velocity - one.velocity
            wait = min(straight, *(_crossing(gap, velocity, line + SLACK) for line in lines))
            if one.leader or other.leader:
                self._on_a_curve.add(watch)
        watch.ticket = next(self._tickets)
        heapq.heappush(self._queue, (now + max(1, math.ceil(wait)), watch.ticket, watch))

        within = watch.radii[index] if index < len(watch.radii) else None
        crossed = within != watch.within
        if crossed:
            watch.within = within
            watch.on_change(watch)
        return crossed


def _crossing(gap: complex, velocity: complex, radius: float) -> float:
    """How long until `gap + velocity * time` is next `radius` long."""
    speed = abs(velocity)
    if not speed:
        return FOREVER
    seen = gap / (velocity / speed)  # Turned so that the motion runs along the real axis.
    along, aside = seen.real, abs(seen.imag)
    half_chord = math.sqrt(max(0, radius**2 - aside**2))
    if abs(gap) <= radius:
        return (half_chord - along) / speed
    if aside > radius or along >= 0:
        return FOREVER
    return (-half_chord - along) / speed
