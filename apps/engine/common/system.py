"""What a rule system is. `apps.engine.systems` lists those that there are."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, ClassVar, Literal

from apps.engine.checks import Check, Question
from apps.engine.common.actions import Orders
from apps.engine.document import Ability, RoundDocument
from apps.engine.document.values import SystemKey

if TYPE_CHECKING:
    from apps.engine.common.world import World

Feature = Literal[
    "actions",  # Posts declare steps, which are worked out from abilities and stats (C4 to C9).
    "health",  # C6.
    "ground",  # Fighters stand somewhere, and there is a map.
    "clock",  # Steps take seconds, attacks fly, and the round has a length (T1, T2, T7).
    "concentration",  # Steps are paid for in points, and points can be invested (T5, T6).
    "concealment",  # Being on guard, ambushes, and noticing an attack (T9, T10).
    "responses",  # T11.
    "movement",  # One course for the whole round, at a pace, perhaps mounted (T14).
    "turn_order",  # Fighters act one after another (A2, H8).
    "slots",  # Each step takes a place in a budget (A1).
    "modes",  # PvP and PvE, and the master's waiver (A5, A11).
    "moves",  # A move is a step like any other (A6).
    "charges",  # Preparation turns and arcane focus (A8).
    "answers",  # A defence names the attacks that it meets (G8).
    "counters",  # A defence strikes back (G8).
    "initiative",  # A roll or a stat can set the order (G11, H8).
    "intent",  # A post may say in a line what it is after (W1).
    "statuses",  # The master gives each fighter a status and a note (W2).
]
# What every system has that works its rounds out.
NUMBERS: frozenset[Feature] = frozenset({"actions", "health", "ground"})


class System(ABC):
    """Who acts when. Code outside a system asks what it `has`, and never which it is."""

    key: ClassVar[SystemKey]
    features: ClassVar[frozenset[Feature]]
    # The steps that need no entry in the rule book, by id.
    built_in: ClassVar[Mapping[str, Ability]]
    # The built-in stats that its rules read.
    stats: ClassVar[frozenset[str]]
    # The clause by which its fighters get about.
    movement_clause: ClassVar[str]

    def has(self, feature: Feature) -> bool:
        return feature in self.features

    @abstractmethod
    def play(self, document: RoundDocument, orders: Mapping[str, Orders]) -> "World":
        """Play the whole round, and give the world as it left it."""

    @abstractmethod
    def check(self, document: RoundDocument, fighter_id: str, orders: Orders) -> Check:
        """What one declaration takes and gets wrong."""

    def questions(self, world: "World", orders: Mapping[str, Orders]) -> Iterator[Question]:
        """What its own rules leave for the master to decide."""
        return iter(())
