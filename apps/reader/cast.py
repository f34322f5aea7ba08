"""What the reader knows of the fight."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from apps.engine.systems import SYSTEMS
from apps.reader.reading import Point

Language = Literal["en", "it", "ru"]

_METRES_IN_A_FOOT = 0.3048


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
    # What its short form may go on to say.
    most_targets: int = 1
    takes_a_point: bool = False
    takes_items: bool = False
    spends: bool = False
    covers: bool = False


@dataclass(frozen=True)
class Attack:
    """Another's declared attack. `number` tells it from others with the same ability."""

    attacker: str
    ability: str
    number: int | None = None

    def is_among(self, meant: "Attack") -> bool:
        is_alike = (self.attacker, self.ability) == (meant.attacker, meant.ability)
        return is_alike and meant.number in (None, self.number or 1)


def _no_cell(_name: str) -> None:
    return None


def _from_feet(feet: float) -> float:
    return round(feet * _METRES_IN_A_FOOT, 6)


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
    # Where the actor stands, and the places that have names.
    at: Point | None = None
    landmarks: Mapping[str, Point] = field(default_factory=dict)
    centre_of_cell: Callable[[str], Point | None] = _no_cell
    # Whether points and bare numbers are in feet, and how those become metres.
    in_feet: bool = False
    from_feet: Callable[[float], float] = _from_feet
    # These only a short form names. Items, skills and pools have lists of names.
    others_abilities: Mapping[str, Ability] = field(default_factory=dict)
    items: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    skills: Mapping[str, tuple[str, ...]] | None = None  # With None, the usual seven.
    pools: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    attacks: Mapping[str, Attack] = field(default_factory=dict)  # By id.
    has_fallbacks: bool = True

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
        return SYSTEMS[self.system].has("turn_order")

    def distance_to(self, point: Point | None) -> float | None:
        return math.dist(self.at, point) if self.at and point else None

    def gait_for(self, metres: float) -> str:
        """The least of the moves of Turns that goes so far."""
        if metres <= self.step_metres:
            return "step"
        return "walk" if metres <= self.walk_metres else "run"

    def is_attack(self, ability: str) -> bool:
        return ability in self.abilities and self.abilities[ability].kind == "attack"
