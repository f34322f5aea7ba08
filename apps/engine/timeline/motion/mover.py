"""One fighter's course, and the straight leg that it is on. Times are in milliseconds."""

from apps.engine.common.geometry import EAST, toward, unit
from apps.engine.common.trail import Trail

FOREVER = 10**15

AS_FAR_AS_POSSIBLE = 1e10
"""Going away from someone is keeping a distance that is never reached."""

_SETTLED = 1e-9


class Mover:
    """It heads for a `goal`, or along a `heading`, or keeps `keep` metres from a `leader`."""

    __slots__ = (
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
        self.excess = 0.0  # How much further from its leader than it wants to be the leg ends.

    def straight_for(self) -> int:
        """How long a mover with no leader can keep to one velocity."""
        if self.goal is None or self.goal == self.end:
            return FOREVER
        return max(1, int(min(abs(self.goal - self.end) / self.speed, FOREVER)))

    def leg(self, duration: int) -> tuple[complex, float]:
        """Where a leg of this duration would end, and with what excess."""
        start, leader, reach = self.start, self.leader, self.speed * duration
        if leader is None:
            if self.goal is None:
                return start + self.heading * reach, 0
            return toward(start, self.goal, reach), 0

        gap = leader.end - start
        distance = abs(gap)
        excess = distance - self.keep
        if -reach <= excess <= reach:
            if abs(excess) < _SETTLED:
                return start, 0
            return start + (gap / distance if distance else -EAST) * excess, 0

        # Flat out. Steering by the leader's place at half time follows the true curve closely.
        stride = reach if excess > 0 else -reach
        return start - unit(start - (leader.start + leader.end) / 2) * stride, excess - stride
