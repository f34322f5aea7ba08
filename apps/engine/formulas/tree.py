"""What a formula is made of."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

NameKind = Literal["stat", "health", "left", "spent"]


@dataclass(frozen=True, slots=True)
class Name:
    """Something read from a fighter. `key` is the stat, or the pool of which some is left."""

    kind: NameKind
    key: str = ""
    of_target: bool = False

    def __str__(self) -> str:
        own = {"stat": self.key, "left": f"left.{self.key}"}.get(self.kind, self.kind)
        return f"@target.{own}" if self.of_target else f"@{own}"


@dataclass(frozen=True, slots=True)
class Dice:
    """Only the `kept` highest or lowest count. A die that `explodes` rolls its top face again."""

    count: int
    sides: int
    explodes: bool = False
    keeps: Literal["kh", "kl"] | None = None
    kept: int = 0

    def __str__(self) -> str:
        keeping = f"{self.keeps}{self.kept}" if self.keeps else ""
        return f"{self.count}d{self.sides}{'!' * self.explodes}{keeping}"

    @property
    def counted(self) -> int:
        return self.kept if self.keeps else self.count


@dataclass(frozen=True, slots=True)
class Operation:
    """`operator` is one of `+ - * /`, `negate`, or a function's name."""

    operator: str
    operands: tuple["Node", ...]


Node = Fraction | Name | Dice | Operation


@dataclass(frozen=True, slots=True)
class Formula:
    """`names` and `dice` are in the order written, which is the order of given faces (G12)."""

    root: Node
    names: tuple[Name, ...]
    dice: tuple[Dice, ...]

    @property
    def is_plain(self) -> bool:
        """Whether it is just a number, which is never cut to a whole one."""
        return isinstance(self.root, Fraction)
