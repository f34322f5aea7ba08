"""The ground of a Timeline round: where everyone is at `now`."""

import cmath
import math

from apps.engine.common.geometry import EAST, STOPS_SHORT, vector
from apps.engine.common.trail import Trail
from apps.engine.document import Movement, RoundDocument
from apps.engine.timeline.motion.mover import AS_FAR_AS_POSSIBLE, Mover
from apps.engine.timeline.motion.party import Party, form_parties

_SLOWEST = 1e-9


class Field:
    """Time only goes forward. After a change of course or place, `regroup` sets people going."""

    def __init__(self, document: RoundDocument) -> None:
        self.now = 0
        self.movers = {
            each: Mover(each, vector(document.fighters[each].at))
            for each in sorted(document.fighters)
        }
        self.parties = {mover: Party([mover], 0) for mover in self.movers.values()}
        self.teleported_at: dict[str, int] = {}
        self._courses: dict[str, tuple[Movement | None, float]] = {}
        self.halted: set[Mover] = set()
        self._redirected: set[Mover] = set()

    def position(self, fighter: str) -> complex:
        mover = self.movers[fighter]
        return self.parties[mover].position(mover, self.now)

    def trail(self, fighter: str) -> Trail:
        return self.movers[fighter].trail

    def landmark(self, point: complex) -> Mover:
        """Something that never moves, to measure a distance from."""
        mover = Mover("", point)
        self.parties[mover] = Party([mover], self.now)
        return mover

    def teleport(self, fighter: str, to: complex) -> None:
        mover = self._redirect(fighter)
        mover.trail.jump(mover.end, to)
        mover.start = mover.end = to
        self.teleported_at[fighter] = self.now

    def shift(self, fighter: str, to: complex) -> None:
        mover = self._redirect(fighter)
        mover.trail.extend(to)
        mover.start = mover.end = to

    def limit_way(self, fighter: str, metres: float | None) -> None:
        """From now on it goes at most so far, however often it stops or changes speed (G10)."""
        way = math.inf if metres is None else metres
        if way < math.inf or self.movers[fighter].way_left < math.inf:
            self._redirect(fighter).way_left = way

    def steer(self, fighter: str, movement: Movement | None, speed: float) -> None:
        """From now on the fighter follows `movement` at `speed` metres a second."""
        if movement is None or speed < _SLOWEST:
            movement, speed = None, 0
        if self._courses.get(fighter, (None, 0)) == (movement, speed):
            return
        self._courses[fighter] = movement, speed
        mover = self._redirect(fighter)
        mover.speed = speed / 1000
        mover.goal, mover.heading, mover.leader = None, 0j, None
        if movement is not None:
            self._set_course(mover, movement)

    def _set_course(self, mover: Mover, movement: Movement) -> None:
        if movement.to is not None:
            mover.goal = vector(movement.to)
        elif movement.direction is not None:
            mover.heading = cmath.rect(1, cmath.phase(vector(movement.direction)))
        elif other := movement.toward or movement.away or movement.keep_from:
            mover.backs_off = movement.toward is None
            unstated = AS_FAR_AS_POSSIBLE if mover.backs_off else STOPS_SHORT
            mover.keep = unstated if movement.keep is None else movement.keep
            if other != mover.id:
                mover.leader = self.movers[other]
                self._halt(mover.leader)
            elif mover.keep and mover.backs_off:
                mover.heading = EAST  # It is always on the very same spot as itself (F4).

    def regroup(self) -> tuple[set[Mover], set[Mover]]:
        """Tell who was given a new course or place, and who had a leg cut short by that."""
        redirected, halted = self._redirected, self.halted
        self._redirected, self.halted = set(), set()
        for party in form_parties(sorted(halted, key=lambda each: each.id), self.now):
            for member in party.members:
                self.parties[member] = party
        return redirected, halted

    def halt_everyone(self) -> None:
        for mover in self.movers.values():
            self._halt(mover)

    def _redirect(self, fighter: str) -> Mover:
        mover = self.movers[fighter]
        self._halt(mover)
        self._redirected.add(mover)
        return mover

    def _halt(self, mover: Mover) -> None:
        if mover not in self.halted:
            party = self.parties[mover]
            party.halt(self.now)
            self.halted.update(party.members)
