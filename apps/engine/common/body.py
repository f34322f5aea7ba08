"""A fighter's stats (C4), health and pools, and what its conditions do to them (C8, C9)."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType

from apps.engine import limits
from apps.engine.common.inventory import Inventory
from apps.engine.common.tallies import Addend, at_least, joined, multiplied, tally
from apps.engine.common.workings import worked
from apps.engine.document import Condition, Definitions, Fighter
from apps.engine.document.statuses import rung
from apps.engine.document.values import Pace
from apps.engine.events import Reading, Tally
from apps.engine.formulas import Name
from apps.engine.numbers import as_written, clamp, tidy
from apps.engine.stats import DEFAULT_STATS

NO_MODIFIERS: Mapping[str, float] = MappingProxyType({})


class Body:
    """What a fighter is between rounds too. In a round it is a `Combatant`."""

    def __init__(self, fighter_id: str, opening: Fighter, definitions: Definitions) -> None:
        self.id = fighter_id
        self.opening = opening
        self._book = definitions.conditions
        self._rules = rules = definitions.rules
        self._stats: dict[str, Tally] = {}
        self.inventory = Inventory(opening, definitions, on_change=self._stats.clear)
        self.absent = opening.has_left
        self._on_last_rung = rung(opening.status, rules.statuses) == rules.statuses[-1]

        # These hold for one round.
        self._gains = self._masters_modifiers = NO_MODIFIERS
        self._pace: Pace | None = None

        # What the state leaves out starts at its maximum before conditions, so these come first.
        self.conditions: dict[str, Condition] = {}
        self.incapacitated_by: str | None = None
        self.blocks: tuple[str, ...] = ()
        self.health = as_written(self._unhurt() if opening.health is None else opening.health)
        self.pools = self._opening_pools() if rules.pools else {}

        self.durations = dict(opening.conditions)
        if self.durations:
            self._stats.clear()
            self._conditions_changed()
        for pool in self.pools:
            if pool not in opening.pools:
                self.pools[pool] = min(self.pools[pool], self.maximum(pool))

    def _unhurt(self) -> float:
        if self._rules.derived or self.inventory.counted:
            return self.max_health
        return self._base("max_health")

    def _opening_pools(self) -> dict[str, float]:
        return {pool: self._opening_pool(pool) for pool in sorted(self._rules.pools)}

    def _opening_pool(self, pool: str) -> float:
        if pool in self.opening.pools:
            return tidy(self.opening.pools[pool])
        return self.maximum(pool) if self._rules.pools[pool].starts == "full" else 0

    def stat(self, name: str) -> Tally:
        value = self._stats.get(name)
        if value is None:
            value = tally(*self._parts(name))
            if name in self._rules.derived:
                formula = self._rules.derived[name]
                value = joined(worked(formula, "derived", self.read, cut=name != "reaction"), value)
            if factors := self._factors(name):
                value = multiplied(value, factors)
            if name == "reaction":
                value = at_least(limits.MIN_REACTION_SECONDS, value)
            self._stats[name] = value
        return value

    def _base(self, name: str) -> float:
        own, rules = self.opening.stats.get(name), self._rules
        if own is not None:
            return own
        if name in rules.derived:
            return 0
        if name in ("full", "short"):
            return rules.full_slots if name == "full" else rules.short_slots
        return DEFAULT_STATS.get(name, 0)

    def _parts(self, name: str) -> Iterator[Addend]:
        yield "base", self._base(name), None
        if name in self._gains:
            yield "investment", self._gains[name], None
        for held, condition in self.conditions.items():
            yield "condition", condition.modifiers.get(name, 0), held
        for carried, item in self.inventory.counted.items():
            yield "item", item.modifiers.get(name, 0), carried
        if self._pace and self._pace in self._rules.pace_modifiers:
            yield "pace", self._rules.pace_modifiers[self._pace].get(name, 0), self._pace
        if name in self._masters_modifiers:
            yield "master", self._masters_modifiers[name], None

    def _factors(self, name: str) -> list[Addend]:
        factors: list[Addend] = []
        for held, condition in self.conditions.items():
            if name in condition.factors:
                factors.append(("condition", condition.factors[name], held))
        for carried, item in self.inventory.counted.items():
            if name in item.factors:
                factors.append(("item", item.factors[name], carried))
        return factors

    def read(self, name: Name, spent: float = 0) -> Reading:
        """What a formula's name comes to for this fighter, whosever it was meant to be (G1)."""
        if name.kind == "stat":
            value = self.stat(name.key).total
        elif name.kind == "left":
            value = self.pools.get(name.key, 0)
        else:
            value = self.health if name.kind == "health" else spent
        return Reading(name.kind, self.id, value, name.key, name.of_target)

    def _forget(self, stats: Iterable[str]) -> None:
        """These have changed, so they must be summed again, and so must any derived from them."""
        if self._rules.derived:
            self._stats.clear()
        for name in stats:
            self._stats.pop(name, None)

    def give(self, condition: str, rounds: int | None) -> None:
        """Applied again, the longer duration stands (C9), and none is longer than no end."""
        held = self.durations.get(condition, 0)
        self.durations[condition] = None if held is None or rounds is None else max(held, rounds)
        self._forget((*self._book[condition].modifiers, *self._book[condition].factors))
        self._conditions_changed()

    def lose(self, condition: str) -> None:
        del self.durations[condition]
        self._forget((*self._book[condition].modifiers, *self._book[condition].factors))
        self._conditions_changed()

    def _conditions_changed(self) -> None:
        self.conditions, self.incapacitated_by, self.blocks = {}, None, ()
        for name in sorted(self.durations):
            condition = self.conditions[name] = self._book[name]
            if condition.incapacitates:
                self.incapacitated_by = self.incapacitated_by or name
            if condition.blocks:
                self.blocks += (name,)

    def maximum(self, stat: str) -> float:
        """The stat as the most that health or a pool can be."""
        return clamp(self.stat(stat).total, 0, limits.MAX_NUMBER)

    @property
    def max_health(self) -> float:
        return self.maximum("max_health")

    @property
    def down(self) -> bool:
        return self.health <= 0 or self._on_last_rung

    @property
    def unable(self) -> bool:
        return self.down or self.incapacitated_by is not None or self.absent

    @property
    def beyond_attack(self) -> bool:
        """It is down (C8), or left the fight in an earlier round (G9, G10)."""
        return self.down or self.absent

    @property
    def speed_factor(self) -> float:
        factor = 1.0
        for condition in self.conditions.values():
            factor = min(factor * condition.speed, limits.MAX_NUMBER)
        return factor

    def sides_with(self, other: "Body") -> bool:
        """One with no side is on a side of its own, with its creatures."""
        side = self.opening.side
        if side is None and other.opening.side is None:
            return (self.opening.owner or self.id) == (other.opening.owner or other.id)
        return side == other.opening.side
