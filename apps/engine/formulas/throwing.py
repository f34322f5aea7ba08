"""Throwing a formula's dice, with faces from any source, or given from elsewhere (G12)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from apps.engine import limits
from apps.engine.dice import fixed_face
from apps.engine.formulas.tree import Dice


class Die(NamedTuple):
    """The die at that `place` in its formula, from 0, after so many `rerolls` of its top face."""

    sides: int
    place: int
    rerolls: int


FaceSource = Callable[[Die], int]


@dataclass(frozen=True, slots=True)
class Face:
    """It was `given` rather than rolled here. One rolled `again` adds to the top face before it."""

    value: int
    kept: bool = True
    given: bool = False
    again: bool = False


@dataclass(frozen=True, slots=True)
class Throw:
    """`total` is the sum of the faces kept of `dice`, such as 2d20kh1."""

    dice: str
    faces: tuple[Face, ...]
    total: int


def seeded(*key: str | int) -> FaceSource:
    """The same key always gives the same faces (H4), whatever the other dice did."""

    def face(die: Die) -> int:
        which = (die.place, die.rerolls) if die.rerolls else (die.place,)
        return fixed_face(die.sides, *key, *which)

    return face


class Cup:
    """One roll's dice. `given` faces are taken in turn, and the rest come from the `source`.

    So does one given as None, or that its die doesn't have. `taken` has the others' indexes.
    """

    def __init__(self, source: FaceSource, given: Iterable[int | None] = ()) -> None:
        self._source = source
        self._given = enumerate(given)
        self._place = 0
        self.taken: set[int] = set()

    def throw(self, dice: Dice) -> Throw:
        runs = [self._run(dice) for _ in range(dice.count)]
        sums = [sum(face.value for face in run) for run in runs]
        ranked = sorted(range(dice.count), key=sums.__getitem__, reverse=dice.keeps == "kh")
        for dropped in ranked[dice.counted :]:
            runs[dropped] = [replace(face, kept=False) for face in runs[dropped]]
        faces = tuple(face for run in runs for face in run)
        return Throw(str(dice), faces, sum(face.value for face in faces if face.kept))

    def _run(self, dice: Dice) -> list[Face]:
        """One die's face, and those that it rolls again."""
        run = [self._face(Die(dice.sides, self._place, 0))]
        while dice.explodes and run[-1].value == dice.sides and len(run) <= limits.MAX_REROLLS:
            run.append(self._face(Die(dice.sides, self._place, len(run))))
        self._place += 1
        return run

    def _face(self, die: Die) -> Face:
        index, given = next(self._given, (0, None))
        if given is not None and 1 <= given <= die.sides:
            self.taken.add(index)
            return Face(given, given=True, again=die.rerolls > 0)
        return Face(self._source(die), again=die.rerolls > 0)


def unfit_faces(dice: Iterable[Dice], faces: Sequence[int | None]) -> list[int]:
    """The indexes of the faces that their die doesn't have, or that no die is left for."""
    cup = Cup(lambda _: 1, faces)
    for each in dice:
        cup.throw(each)
    return [n for n, face in enumerate(faces) if face is not None and n not in cup.taken]
