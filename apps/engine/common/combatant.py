"""A fighter while the round is played: its stats (C4) and what its conditions do (C8, C9)."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Self

from apps.engine import limits
from apps.engine.common.tallies import Addend, at_least, tally
from apps.engine.document import Condition, Definitions, Fighter, FighterRuling, RoundDocument
from apps.engine.document.values import Pace
from apps.engine.events import Tally
from apps.engine.numbers import as_written, clamp
from apps.engine.stats import DEFAULT_STATS

_NO_RULING = FighterRuling()


class Combatant:
    """`opening` is its state as the round began."""

    def __init__(
        self,
        fighter_id: str,
        opening: Fighter,
        definitions: Definitions,
        ruling: FighterRuling = _NO_RULING,
    ) -> None:
        self.id = fighter_id
        self.opening = opening
        self.ruling = ruling
        self._book = definitions.conditions
        self._rules = rules = definitions.rules
        budget = {"full": rules.full_slots, "short": rules.short_slots}
        self._base = {**DEFAULT_STATS, **budget, **opening.stats}
        self._gains: Mapping[str, float] = {}
        self._pace: Pace | None = None
        self._masters_modifiers: Mapping[str, float] = {}
        self._stats: dict[str, Tally] = {}

        unhurt = self._base["max_health"]
        self.health = as_written(unhurt if opening.health is None else opening.health)
        self.charging = opening.charging
        self.revealed = opening.revealed
        self.covert = opening.covert
        self.used = dict(opening.used)
        self.cooldowns = dict(opening.cooldowns)
        self.newly_cooling: set[str] = set()
        self.durations = dict(opening.conditions)
        self._conditions_changed()

        # The maximum that health was last held to, by which a fall is noticed (C6).
        self.last_max_health = self.max_health
        self._masters_modifiers = ruling.modifiers
        self._forget(ruling.modifiers)

    @classmethod
    def in_document(cls, document: RoundDocument, fighter_id: str) -> Self:
        ruling = document.rulings.fighters.get(fighter_id, _NO_RULING)
        return cls(fighter_id, document.fighters[fighter_id], document, ruling)

    def stat(self, name: str) -> Tally:
        value = self._stats.get(name)
        if value is None:
            value = tally(*self._parts(name))
            if name == "reaction":
                value = at_least(limits.MIN_REACTION_SECONDS, value)
            self._stats[name] = value
        return value

    def _parts(self, name: str) -> Iterator[Addend]:
        yield "base", self._base.get(name, 0), None
        yield "investment", self._gains.get(name, 0), None
        for held, condition in self.conditions.items():
            yield "condition", condition.modifiers.get(name, 0), held
        if self._pace in self._rules.pace_modifiers:
            yield "pace", self._rules.pace_modifiers[self._pace].get(name, 0), self._pace
        yield "master", self._masters_modifiers.get(name, 0), None

    def _forget(self, stats: Iterable[str]) -> None:
        """These have changed, so they must be summed again."""
        for name in stats:
            self._stats.pop(name, None)

    def invest(self, gains: Mapping[str, float]) -> None:
        self._gains = gains
        self._forget(gains)

    def set_pace(self, pace: Pace | None) -> None:
        self._pace = pace
        for modifiers in self._rules.pace_modifiers.values():
            self._forget(modifiers)

    def leave_the_round(self) -> None:
        """Investments, the pace and the master's modifiers hold for one round."""
        self._gains, self._pace, self._masters_modifiers = {}, None, {}
        self._stats.clear()

    def give(self, condition: str, rounds: int | None) -> None:
        """Applied again, the longer duration stands (C9), and none is longer than no end."""
        held = self.durations.get(condition, 0)
        self.durations[condition] = None if held is None or rounds is None else max(held, rounds)
        self._forget(self._book[condition].modifiers)
        self._conditions_changed()

    def lose(self, condition: str) -> None:
        del self.durations[condition]
        self._forget(self._book[condition].modifiers)
        self._conditions_changed()

    def _conditions_changed(self) -> None:
        self.conditions: dict[str, Condition] = {}
        self.incapacitated_by: str | None = None
        self.blocks: tuple[str, ...] = ()
        for name in sorted(self.durations):
            condition = self.conditions[name] = self._book[name]
            if condition.incapacitates:
                self.incapacitated_by = self.incapacitated_by or name
            if condition.blocks:
                self.blocks += (name,)

    @property
    def max_health(self) -> float:
        return clamp(self.stat("max_health").total, 0, limits.MAX_NUMBER)

    @property
    def down(self) -> bool:
        return self.health <= 0

    @property
    def unable(self) -> bool:
        return self.health <= 0 or self.incapacitated_by is not None

    @property
    def speed_factor(self) -> float:
        factor = 1.0
        for condition in self.conditions.values():
            factor = min(factor * condition.speed, limits.MAX_NUMBER)
        return factor

    def sides_with(self, other: "Combatant") -> bool:
        side = self.opening.side
        return other is self or (side is not None and side == other.opening.side)
