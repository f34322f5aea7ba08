"""Who joins the fight, who is told to act, and who leaves (G9 to G11)."""

from dataclasses import dataclass

from apps.engine.events.base import Event, Point, Tally


@dataclass(slots=True, kw_only=True)
class InitiativeRolled(Event):
    """One roll for each of the campaign's formulas. Later ones break ties."""

    code = "initiative_rolled"
    rolls: tuple[Tally, ...]


@dataclass(slots=True, kw_only=True)
class Commanded(Event):
    """The creature may act for the rest of the round."""

    code = "commanded"
    by: str


@dataclass(slots=True, kw_only=True)
class Summoned(Event):
    """The fighter's `creature` joins `at` that point from the next round; None is for good."""

    code = "summoned"
    creature: str
    at: Point
    rounds: int | None = None


@dataclass(slots=True, kw_only=True)
class CreatureLeft(Event):
    """The time that it was summoned for has run out."""

    code = "creature_left"


@dataclass(slots=True, kw_only=True)
class Fled(Event):
    """As the round ended the fighter left by `step`, or was `stopped` by being unable."""

    code = "fled"
    stopped: bool = False
