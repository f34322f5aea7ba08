"""What a declaration may name: only what its writer can see, and its fighters can use.

`services.declaring` holds a declaration to it, and the composer offers nothing else.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.functional import cached_property

from apps.common.text import fold
from apps.engine import document
from apps.engine.document import Ability
from apps.engine.systems import Feature
from apps.ruleset.book import AbilityEntry, Book, ItemEntry
from apps.scenes.attacks import Attacks
from apps.scenes.defences import is_defence
from apps.scenes.models import Fighter, Round
from apps.scenes.sight import see_opening
from apps.scenes.viewer import Viewer


@dataclass(frozen=True)
class Repertoire:
    viewer: Viewer
    round: Round
    # Of a group, it has what they all have.
    actors: Sequence[Fighter]

    @property
    def book(self) -> Book:
        return self.round.book

    def has(self, feature: Feature) -> bool:
        return self.book.system.has(feature)

    @cached_property
    def states(self) -> dict[str, document.Fighter]:
        """The fighters in the writer's view, without what is hidden of them."""
        return see_opening(self.viewer, self.round)

    @cached_property
    def abilities(self) -> dict[str, AbilityEntry]:
        known = [actor.abilities_in(self.round) for actor in self.actors]
        return self.book.usable_abilities(set.intersection(*known) if known else ())

    @cached_property
    def own_states(self) -> list[document.Fighter]:
        return [self.states[actor.key] for actor in self.actors]

    @cached_property
    def items(self) -> dict[str, ItemEntry]:
        """Those that are carried, or were until they ran out, by name."""
        entries = self.book.items.items()
        carried = (pair for pair in entries if all(pair[0] in s.items for s in self.own_states))
        return dict(sorted(carried, key=lambda pair: fold(pair[1].name)))

    @cached_property
    def creatures(self) -> list[str]:
        """The keys of the fighters that wait for an actor's commands (G9)."""
        commanders = {actor.key for actor in self.actors}
        return [key for key in self.states if self.round.states[key].obeys in commanders]

    @cached_property
    def attacks(self) -> Attacks:
        return self.viewer.attacks_in(self.round)

    def can_use(self, key: str) -> bool:
        return key in self.abilities or key in self.book.system.built_in

    def can_charge(self, key: str) -> bool:
        entry = self.abilities.get(key)
        return self.has("charges") and entry is not None and entry.spec.is_chargeable

    def can_watch_for(self, key: str) -> bool:
        """A response can wait for anyone's ability."""
        return key in self.book.abilities and not self.book.abilities[key].retired

    @property
    def skills(self) -> list[str]:
        """Those that points can be invested in."""
        return [key for key in self.book.rules.skills if key not in self.book.retired_stats]

    def takes_fallback(self, ability: Ability) -> bool:
        return ability.is_attack and self.book.rules.fallback_targets

    def takes_answers(self, use: str) -> bool:
        return self.has("answers") and is_defence(use, self.book)

    def can_go_unnoticed(self, ability: Ability) -> bool:
        return ability.is_attack and self.has("concealment")


def is_area(ability: Ability) -> bool:
    return ability.radius is not None and not ability.teleports


def takes_a_point(ability: Ability) -> bool:
    """Whether it can be aimed at a point in place of a fighter."""
    return is_area(ability) or (ability.summons is not None and not ability.teleports)


def takes_a_target(ability: Ability) -> bool:
    """Whether it is worth aiming at anyone but its user."""
    return is_area(ability) or ability.reaches_others
