"""Movers whose courses depend on each other, and who therefore take their legs together."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from apps.engine.timeline.motion.mover import FOREVER, Mover

_SHORTEST_LEG = 5
_BRIEF_LEG = 40  # Within the 0.05 s that T14 allows.

# A leg strays from the true curve by about its length squared over eight times the gap.
_STRAY_METRES = 0.01
_LEAST_METRES = 0.2

_REHEARSALS = 20
_CLOSE_ENOUGH = 0.01  # Of what it could go in the leg.


class Party:
    """`members` come leaders first, so each follower knows where its leader's leg will end.

    A follower that can keep up ends every leg at its distance, and since both go straight in
    between, it is never further than that. That is why it hits with a range of just as much.
    """

    def __init__(self, members: Sequence[Mover], now: int) -> None:
        self.members = members
        self.since = self.until = now
        self._next = _SHORTEST_LEG if len(members) > 1 else FOREVER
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
            member.arrive(self.position(member, now))
            member.velocity = 0j
            member.trail.extend(member.end)
        self.since, self.until = now, FOREVER

    def _take_leg(self) -> None:
        first = self.members[0]
        for member in self.members:
            member.arrive(member.end)
        duration = min(self._next, first.straight_for())
        if first.leader is not None:
            self._rehearse(duration)

        longest: float = FOREVER
        moving = False
        for member in self.members:
            member.end, excess = member.leg(duration)
            if member.leader is not None:
                longest = min(longest, _longest_leg(member, member.leader, excess, duration))
                member.excess = excess
            member.velocity = (member.end - member.start) / duration
            if member.velocity:
                moving = True
                member.trail.extend(member.start)

        self.since = self.until
        self.until = self.since + duration if moving else FOREVER
        self._next = max(_SHORTEST_LEG, math.ceil(longest))

    def _rehearse(self, duration: int) -> None:
        """In a ring nobody can go first, so they try the leg until the slowest's stays the same."""
        first = self.members[0]
        for _ in range(_REHEARSALS):
            for member in self.members:
                member.end, _ = member.leg(duration)
            end, _ = first.leg(duration)
            if abs(end - first.end) <= first.speed * duration * _CLOSE_ENOUGH:
                return


def _longest_leg(follower: Mover, leader: Mover, excess: float, last: int) -> float:
    """How long the next leg may be, after one of `last` ms that left the follower this excess."""
    closing = follower.speed + leader.speed
    metres = math.sqrt(8 * abs(follower.end - leader.end) * _STRAY_METRES)
    longest = max(_LEAST_METRES, metres) / closing
    if excess:
        # It changes pace on reaching its distance, so a leg should end there.
        longest = min(longest, max(_BRIEF_LEG, abs(excess) / closing))
        gained = follower.excess - excess
        if excess * gained > 0:
            longest = min(longest, excess / gained * last)
    return longest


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
