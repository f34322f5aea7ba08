"""What every rule can see."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from apps.engine.common.combatant import Combatant
from apps.engine.common.log import Log
from apps.engine.common.system import System
from apps.engine.common.trail import Trail
from apps.engine.document import RoundDocument


class Ground(Protocol):
    """Where the fighters stand. Each system moves them in its own way."""

    def position(self, fighter: str) -> complex: ...

    def teleport(self, fighter: str, to: complex) -> None: ...

    def shift(self, fighter: str, to: complex) -> None:
        """Put the fighter there at once, by way of the ground between."""

    def trail(self, fighter: str) -> Trail: ...


@dataclass(frozen=True, slots=True)
class World:
    """`fighters` are in the order of their ids, so the document's order never matters (C11)."""

    document: RoundDocument
    system: System
    fighters: Mapping[str, Combatant]
    ground: Ground
    log: Log


def open_world(document: RoundDocument, system: System, ground: Ground) -> World:
    fighters = {each: Combatant.in_document(document, each) for each in sorted(document.fighters)}
    return World(document, system, fighters, ground, Log())
