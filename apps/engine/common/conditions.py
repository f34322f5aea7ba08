"""Conditions ending, being given and ticking (C9), with immunity, sequels and ladders (G7)."""

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from apps.engine import formulas
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.health import change_health, follow_the_maximum
from apps.engine.common.workings import worked, working_of
from apps.engine.common.world import World
from apps.engine.document import Condition
from apps.engine.events import (
    ConditionEnded,
    ConditionGiven,
    ConditionResisted,
    ConditionTicked,
    Ending,
    Event,
    HealthChange,
)

_CLAUSES: Mapping[Ending, str] = {"removed": "C6", "spent": "C7", "expired": "C9", "worsened": "G7"}


class Gift(NamedTuple):
    """A condition on its way to a bearer. A sequel `follows` the one that ended."""

    bearer: Combatant
    condition: str
    rounds: int | None
    cause: Action | None
    follows: str | None = None


class ConditionEffects:
    """What comes together: first all the endings, and then all that is given."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._book = world.document.conditions
        self._endings: list[tuple[Combatant, str, Ending, Action | None]] = []
        self._gifts: list[Gift] = []
        self._sequels: list[Gift] = []

    def end(self, bearer: Combatant, name: str, how: Ending, cause: Action | None = None) -> None:
        self._endings.append((bearer, name, how, cause))

    def give(self, bearer: Combatant, name: str, rounds: int | None, cause: Action) -> None:
        self._gifts.append(Gift(bearer, name, rounds, cause))

    def apply_endings(self) -> Iterator[Event]:
        for bearer, name, how, cause in self._endings:
            if name in bearer.durations:
                yield self._end(bearer, name, how, cause)

    def apply_gifts(self) -> Iterator[Event]:
        if not self._gifts and not self._sequels:
            return
        gifts, self._sequels = [*self._sequels, *self._gifts], []
        immunities = {gift.bearer: _immunities(gift.bearer) for gift in gifts}
        for gift in gifts:
            yield from self._give(gift, immunities[gift.bearer])
        # The rungs left behind have sequels too. What those end leads no further, so no loop runs.
        for gift in tuple(self._sequels):
            yield from self._give(gift, immunities[gift.bearer])

    def _end(self, bearer: Combatant, name: str, how: Ending, cause: Action | None) -> Event:
        bearer.lose(name)
        if sequel := self._book[name].leads_to:
            self._sequels.append(Gift(bearer, sequel.condition, sequel.rounds, cause, name))
        about = self._world.log.about(bearer.id, cause=cause)
        return ConditionEnded(**about, rule=_CLAUSES[how], condition=name, cause=how)

    def _give(self, gift: Gift, immunities: Mapping[str, str]) -> Iterator[Event]:
        bearer = gift.bearer
        about = self._world.log.about(bearer.id, cause=gift.cause)
        left_behind, name = _next_rung(self._book, gift.condition, bearer.durations)
        for each in (gift.condition, name):
            if each in immunities:
                by = immunities[each]
                yield ConditionResisted(**about, rule="G7", condition=each, immune_by=by)
                return
        if left_behind is not None:
            yield self._end(bearer, left_behind, "worsened", gift.cause)
        bearer.give(name, gift.rounds)
        if gift.follows is not None:
            bearer.sequels.add(name)
        instead_of = None if name == gift.condition else gift.condition
        yield ConditionGiven(
            **about,
            rule="G7" if gift.follows or instead_of else "C9",
            condition=name,
            rounds=bearer.durations[name],
            follows=gift.follows,
            instead_of=instead_of,
        )


def _immunities(bearer: Combatant) -> dict[str, str]:
    """What it is immune to, and by which of its conditions."""
    held = reversed(bearer.conditions.items())
    return {other: name for name, condition in held for other in condition.immune_to}


def _next_rung(
    book: Mapping[str, Condition], given: str, held: Container[str]
) -> tuple[str | None, str]:
    """The rung that the bearer leaves, if any, and the one that it gets. A ring has a top too."""
    ladder = [given]
    while (worse := book[ladder[-1]].worsens_to) is not None and worse not in ladder:
        ladder.append(worse)
    highest = max((rung for rung, name in enumerate(ladder) if name in held), default=None)
    if highest is None:
        return None, given
    if highest == len(ladder) - 1:
        return None, ladder[highest]
    return ladder[highest], ladder[highest + 1]


def tick_conditions(world: World, fighter: Combatant, fresh: Container[str] = ()) -> list[Event]:
    """Tick all the fighter's conditions but the `fresh` ones, and tell what ended or came."""
    if not fighter.conditions:
        return []
    log, changes, effects = world.log, [], ConditionEffects(world)
    for name, condition in fighter.conditions.items():
        if name in fresh or name in fighter.sequels:
            continue
        amount = 0 if fighter.down else condition.health_per_round
        cup = formulas.Cup(formulas.seeded(world.document.seed, fighter.id, "tick", name))
        health = worked(amount, "condition", fighter.read, cup, name=name)
        rounds = fighter.durations[name]
        if rounds is not None:
            rounds = fighter.durations[name] = rounds - 1
        if health.terms or rounds is not None:
            log.add(
                ConditionTicked(
                    **log.about(fighter.id),
                    rule="C9",
                    condition=name,
                    rounds=rounds,
                    health=health.total,
                    working=working_of(health),
                )
            )
        if health.total:
            changes.append(HealthChange(health.total, condition=name))
        if rounds == 0:
            effects.end(fighter, name, "expired")
    if changes:
        change_health(log, fighter, changes)
    events = [*effects.apply_endings(), *effects.apply_gifts()]
    log.events.extend(events)
    follow_the_maximum(log, fighter)
    return events
