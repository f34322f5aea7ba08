"""What the reader knows of the fight."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

Language = Literal["en", "it", "ru"]


@dataclass(frozen=True)
class Fighter:
    name: str
    side: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ability:
    name: str
    kind: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Cast:
    """Fighters and abilities are by key. `actor` is the key of the fighter that the post is for."""

    language: Language
    system: Literal["timeline", "turns"]
    fighters: Mapping[str, Fighter]
    abilities: Mapping[str, Ability]
    actor: str
    step_metres: float = 3
    walk_metres: float = 6

    def __post_init__(self) -> None:
        if self.actor not in self.fighters:
            raise ValueError(f"the actor, {self.actor!r}, is not one of the fighters")

    @cached_property
    def foes(self) -> frozenset[str]:
        side = self.fighters[self.actor].side
        return frozenset(key for key, fighter in self.fighters.items() if fighter.side != side)

    @cached_property
    def allies(self) -> frozenset[str]:
        return frozenset(self.fighters) - self.foes - {self.actor}

    @property
    def only_foe(self) -> str | None:
        return min(self.foes) if len(self.foes) == 1 else None

    @property
    def has_turns(self) -> bool:
        return self.system == "turns"

    def is_attack(self, ability: str) -> bool:
        return ability in self.abilities and self.abilities[ability].kind == "attack"
