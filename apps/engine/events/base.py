"""What every event has, and the workings that several share.

Nothing changes an event once it is logged. They aren't frozen only because a frozen dataclass
is slow to make.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal

from apps.engine.document.values import Notice
from apps.engine.formulas.throwing import Throw
from apps.engine.formulas.tree import NameKind

Number = int | float
Point = tuple[Number, Number]

Source = Literal[
    "base",  # The fighter's sheet, or the campaign's option for a budget.
    "investment",
    "condition",  # `name` is the condition.
    "pace",  # `name` is the pace.
    "master",  # The master's modifier on the fighter.
    "ruling",  # The master's ruling on the step.
    "ability",
    "focus",
    "scaling",  # `name` is the stat.
    "dice",  # `name` is the dice, such as 2d6+1. A `DiceRolled` event has the faces.
    "armour",  # Taken off damage, or off evasion (H2). `name` is its stat, if not `armour`.
    "derived",  # The formula that takes the place of the stat's default (G2).
    "item",  # `name` is the item.
    "check",  # The check's `attack` or `against` (G5).
    "degree",  # `name` is the degree.
    "defence",  # `name` is the defence's ability.
    "resistance",  # `name` is the stat.
    "recovery",
    "initiative",
]


@dataclass(slots=True, kw_only=True)
class Event:
    """Something that happened, with the clause behind it in `rule`, such as "C5".

    In Timeline it has a `time`, in seconds. In Turns it has a `turn`, counted from 1; what comes
    before the first turn or after the last has none. `fighters` lists everyone involved, and
    the first is the one it is about. An event of a response's step has both ids.
    """

    code: ClassVar[str]

    rule: str
    time: Number | None = None
    turn: int | None = None
    step: str | None = None
    response: str | None = None
    fighters: tuple[str, ...] = ()

    @property
    def fighter(self) -> str | None:
        return self.fighters[0] if self.fighters else None


@dataclass(frozen=True, slots=True)
class Reading:
    """What a formula read from a `fighter`: for `@target.left.mana`, "left" of the `key` mana."""

    kind: NameKind
    fighter: str
    value: Number
    key: str = ""
    of_target: bool = False


@dataclass(frozen=True, slots=True)
class Working:
    """How a stored `formula` came out. `uncut` is its result before it was made whole (G1)."""

    formula: str
    uncut: Number
    readings: tuple[Reading, ...] = ()
    throws: tuple[Throw, ...] = ()


@dataclass(frozen=True, slots=True)
class Term:
    """One part of a sum, and where it came from. A formula's has its `working`.

    One with a `factor` multiplied all before it, and its `amount` is the difference that made.
    """

    source: Source
    amount: Number
    name: str | None = None
    factor: Number | None = None
    working: Working | None = None


@dataclass(frozen=True, slots=True)
class Tally:
    """A number with its parts, plain 0s left out. A floor may hold `total` above their sum."""

    total: Number
    terms: tuple[Term, ...] = ()


@dataclass(frozen=True, slots=True)
class Concealment:
    """An observer's vigilance against the `skill` that the concealer used (T9)."""

    skill: Literal["stealth", "sneaking"]
    stealth: Tally
    vigilance: Tally
    seen: bool


@dataclass(frozen=True, slots=True)
class Reaction:
    """When a fighter reacts: `at` is the cause's time plus `seconds` times `factor` (T8 to T10).

    `at` is None if the attack is never noticed. `ruled` means that the master gave the `notice`;
    otherwise `concealment` is the check that gave it, if there was one.
    """

    seconds: Tally
    at: Number | None = None
    notice: Notice = "open"
    factor: Number = 1
    ruled: bool = False
    concealment: Concealment | None = None
