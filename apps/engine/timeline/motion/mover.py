"""One fighter's course, and the straight leg that it is on. Times are in milliseconds."""

import math

from apps.engine.common.geometry import SAME_SPOT, away, toward
from apps.engine.common.trail import Trail

FOREVER = 10**15

AS_FAR_AS_POSSIBLE = 1e10
"""Going away from someone is keeping a distance that is never reached."""


class Mover:
    """It heads for a `goal`, or along a `heading`, or keeps `keep` metres from a `leader`."""

    __slots__ = (
        "backs_off",
        "end",
        "excess",
        "goal",
        "heading",
        "id",
        "keep",
        "leader",
        "speed",
        "start",
        "trail",
        "velocity",
        "way_left",
    )

    def __init__(self, fighter: str, at: complex) -> None:
        self.id = fighter
        self.trail = Trail(at)
        self.start = self.end = at
        self.velocity = 0j
        self.speed = 0.0  # Metres a millisecond.
        self.goal: complex | None = None
        self.heading = 0j
        self.leader: Mover | None = None
        self.keep = 0.0
        self.backs_off = True  # One that only goes toward its leader doesn't (G10).
        self.way_left = math.inf  # Metres, from the start of its leg.
        self.excess = 0.0  # How much further from its leader than it wants to be the leg ends.

    def arrive(self, at: complex) -> None:
        """End the leg there."""
        way_left = self.way_left - abs(at - self.start)
        self.way_left = way_left if way_left > SAME_SPOT else 0
        self.start = self.end = at

    def straight_for(self) -> int:
        """How long a mover with no leader can keep to one velocity."""
        if self.heading and 0 < self.way_left < math.inf:
            return max(1, int(min(self.way_left / self.speed, FOREVER)))
        if self.goal is None or self.goal == self.end:
            return FOREVER
        return max(1, int(min(abs(self.goal - self.end) / self.speed, FOREVER)))

    def leg(self, duration: int) -> tuple[complex, float]:
        """Where a leg of this duration would end, and with what excess."""
        reach = min(self.speed * duration, self.way_left)
        if self.leader is not None:
            return self._follow(self.leader, reach)
        if self.goal is None:
            return self.start + self.heading * reach, 0
        return toward(self.start, self.goal, reach), 0

    def _follow(self, leader: "Mover", reach: float) -> tuple[complex, float]:
        """Going by where things stand at half time follows the true curve closely."""
        before, after = self.start - leader.start, self.start - leader.end
        excess = abs(after) - self.keep
        if abs(excess) < SAME_SPOT or (excess < 0 and not self.backs_off):
            return self.start, 0
        halfway = (before + after) / 2
        if abs(excess) > reach:
            stride = -reach if excess > 0 else reach
            end = self.start + away(halfway + away(before) * stride / 2) * stride
            return end, abs(end - leader.end) - self.keep
        if abs(after - before) < abs(before) / 2:
            after = halfway * halfway / before  # Its bearing turns as far again: a tractrix.
        return leader.end + away(after) * self.keep, 0
