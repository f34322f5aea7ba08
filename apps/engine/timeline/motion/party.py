"""Movers whose courses depend on each other, and who therefore take their legs together."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from apps.engine.timeline.motion.mover import FOREVER, Mover

_SHORTEST_LEG = 5
_LONGEST_LEG = 50
_LEG_METRES = 0.15


class Party:
    """`members` come leaders first, so each follower knows where its leader's leg will end.

    A follower that can keep up ends every leg at its distance, and since both go straight in
    between, it is never further than that. That is why it hits with a range of just as much.
    """

    def __init__(self, members: Sequence[Mover], now: int) -> None:
        self.members = members
        self.since = self.until = now
        self._longest = self._next = FOREVER
        if len(members) > 1:
            fastest = max(member.speed for member in members)
            self._longest = max(_SHORTEST_LEG, int(min(_LEG_METRES / fastest, _LONGEST_LEG)))
            self._next = _SHORTEST_LEG
        for member in members:
            if member.leader is not None:
                member.excess = abs(member.leader.end - member.end) - member.keep

    def position(self, member: Mover, now: int) -> complex:
        while self.until <= now:
            self._take_leg()
        return member.start + member.velocity * (now - self.since)

    def halt(self, now: int) -> None:
        """Stop everyone where they are."""
        for member in self.members:
            member.start = member.end = self.position(member, now)
            member.velocity = 0j
            member.trail.extend(member.end)
        self.since, self.until = now, FOREVER

    def _take_leg(self) -> None:
        first = self.members[0]
        duration = min(self._next, first.straight_for())
        for member in self.members:
            member.start = member.end
        if first.leader is not None:
            # In a ring nobody can go first, so the slowest goes by a guess at its leader's leg.
            first.leader.end, _ = first.leader.leg(duration)

        soonest: float = self._longest
        moving = False
        for member in self.members:
            end, excess = member.leg(duration)
            gained = member.excess - excess
            if excess * gained > 0:
                # End the next leg as this follower reaches its distance, and changes its pace.
                soonest = min(soonest, excess / gained * duration)
            member.end, member.excess = end, excess
            member.velocity = velocity = (end - member.start) / duration
            if velocity:
                moving = True
                member.trail.extend(member.start)

        self.since = self.until
        self.until = self.since + duration if moving else FOREVER
        self._next = max(_SHORTEST_LEG, math.ceil(soonest))


def form_parties(movers: Sequence[Mover], now: int) -> Iterator[Party]:
    """Split halted movers into parties. Every mover's leader and followers must be among them."""
    followers = defaultdict(list)
    for mover in movers:
        followers[mover.leader].append(mover)
    placed: set[Mover] = set()
    for mover in movers:
        if mover not in placed:
            members = [first := _first_to_move(mover)]
            for member in members:  # Grows as it is read.
                members.extend(each for each in followers[member] if each is not first)
            placed.update(members)
            yield Party(members, now)


def _first_to_move(mover: Mover) -> Mover:
    """The head of the chain of leaders, or the slowest of a ring: the quicker get their way."""
    chain: dict[Mover, int] = {}
    while mover not in chain:
        if mover.leader is None:
            return mover
        chain[mover] = len(chain)
        mover = mover.leader
    return min(list(chain)[chain[mover] :], key=lambda each: (each.speed, each.id))
