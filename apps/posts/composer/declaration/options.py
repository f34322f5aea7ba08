"""What a declaration may name: only what its writer can see, and its fighters can use."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.campaigns.rulebook import (
    AbilityEntry,
    RuleBook,
    is_attack,
    is_chargeable,
    usable_abilities,
)
from apps.common.types import Json
from apps.posts.composer.controls import Choices, Option
from apps.reports.maps import battle_map
from apps.reports.names import Names
from apps.scenes.models import Fighter, Round
from apps.scenes.sight import see_states
from apps.scenes.viewer import Viewer

PASS = "pass"
CHARGE = "charge:"
# Stands for the acting fighter, so that one form can order many.
SELF = "self"


@dataclass(frozen=True)
class Options:
    viewer: Viewer
    round: Round
    # All get the same declaration.
    actors: Sequence[Fighter]

    @property
    def book(self) -> RuleBook:
        book: RuleBook = self.round.rulebook
        return book

    @property
    def has_turns(self) -> bool:
        return bool(self.book["rules"]["system"] == "turns")

    @cached_property
    def names(self) -> Names:
        return self.viewer.names_in(self.round)

    @cached_property
    def states(self) -> dict[str, Json]:
        return see_states(self.viewer, self.round, self.round.opening)

    @cached_property
    def map(self) -> SafeString:
        return battle_map(self.states, self.names, pickable=True)

    @cached_property
    def abilities(self) -> dict[str, AbilityEntry]:
        known = [set(actor.ability_keys) for actor in self.actors]
        return usable_abilities(self.book, set.intersection(*known) if known else ())

    @cached_property
    def everyone(self) -> list[Fighter]:
        return [self.viewer.fighters[key] for key in self.states]

    @cached_property
    def others(self) -> list[Fighter]:
        """The opponents come first. In a group, the rest of the group are left out."""
        others = [fighter for fighter in self.everyone if fighter not in self.actors]
        return sorted(others, key=lambda fighter: not self._is_opponent(fighter))

    @cached_property
    def targets(self) -> list[Option]:
        return [(fighter.key, self._label(fighter)) for fighter in self.others]

    @cached_property
    def sole_opponent(self) -> str:
        standing = [
            fighter.key
            for fighter in self.others
            if self._is_opponent(fighter)
            and not self._is_down(fighter)
            and not self.states[fighter.key].get("covert")
        ]
        return standing[0] if len(standing) == 1 else ""

    @cached_property
    def actions(self) -> Choices:
        """Everything that a step can be, in groups."""
        attacks = [key for key, entry in self.abilities.items() if is_attack(entry["spec"])]
        rest = [key for key in self.abilities if key not in attacks]
        moves = ["step", "walk", "run"] if self.has_turns else []
        groups = [
            (_("Attacks"), self._named(attacks)),
            (_("Moving"), self._named(moves)),
            (_("Charging"), self._charges() if self.has_turns else []),
            (_("Other abilities"), self._named(rest)),
            (_("Anything else"), self._named(["defend" if self.has_turns else "wait", "other"])),
        ]
        return [(name, members) for name, members in groups if members]

    def _named(self, keys: Sequence[str]) -> list[Option]:
        return [(key, self.names.ability(key)) for key in keys]

    def _charges(self) -> list[Option]:
        held = self.states[self.actors[0].key].get("charging") if self.actors else None
        charges: list[Option] = []
        for key, entry in self.abilities.items():
            if is_chargeable(entry["spec"]):
                turn = held["turns"] + 1 if held and held["for"] == key else 1
                charges.append((CHARGE + key, f"{self.names.charge(key, turn)}: {entry['name']}"))
        return charges + self._named(["abandon"] if charges or held else [])

    def _is_opponent(self, fighter: Fighter) -> bool:
        return any(actor.opposes(fighter) for actor in self.actors)

    def _is_down(self, fighter: Fighter) -> bool:
        return self.states[fighter.key].get("health") == 0

    def _label(self, fighter: Fighter) -> str:
        if self._is_down(fighter):
            return pgettext("a fighter in a list", "%(name)s (down)") % {"name": fighter.name}
        return fighter.name
