"""A repertoire as the choices of a form."""

from collections.abc import Sequence
from functools import cached_property

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.engine import state
from apps.posts.composer.controls import Choices, Option
from apps.posts.repertoire import Repertoire
from apps.reports.maps import battle_map
from apps.reports.movement import MOVES
from apps.reports.names import Names
from apps.scenes.models import Fighter

PASS = "pass"
CHARGE = "charge:"
# Stands for the acting fighter, so that one form can order many.
SELF = "self"


class Menu(Repertoire):
    @cached_property
    def names(self) -> Names:
        return self.viewer.names_in(self.round)

    @cached_property
    def map(self) -> SafeString:
        return battle_map(self.states, self.names, pickable=True)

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
            and not self.states[fighter.key].covert
        ]
        return standing[0] if len(standing) == 1 else ""

    @cached_property
    def actions(self) -> Choices:
        """Everything that a step can be, in groups."""
        attacks = [key for key, entry in self.abilities.items() if entry.spec.is_attack]
        rest = [key for key in self.abilities if key not in attacks]
        built_in = self.book.system.built_in
        moves = [key for key in built_in if key in MOVES]
        others = [key for key in built_in if key not in (*moves, "charge", "abandon", "other")]
        groups = [
            (_("Attacks"), self._named(attacks)),
            (_("Moving"), self._named(moves)),
            (_("Charging"), self._charges() if self.has("charges") else []),
            (_("Other abilities"), self._named(rest)),
            (_("Anything else"), self._named([*others, "other"])),
        ]
        return [(name, members) for name, members in groups if members]

    def _named(self, keys: Sequence[str]) -> list[Option]:
        return [(key, self.names.ability(key)) for key in keys]

    def _charges(self) -> list[Option]:
        held = self.states[self.actors[0].key].charging if self.actors else None
        charges: list[Option] = []
        for key, entry in self.abilities.items():
            if self.can_charge(key):
                turn = held.turns + 1 if held and held.ability == key else 1
                charges.append((CHARGE + key, f"{self.names.charge(key, turn)}: {entry.name}"))
        return charges + self._named(["abandon"] if charges or held else [])

    def _is_opponent(self, fighter: Fighter) -> bool:
        return any(actor.opposes(fighter) for actor in self.actors)

    def _is_down(self, fighter: Fighter) -> bool:
        return state.is_down(self.states[fighter.key], self.book.definitions)

    def _label(self, fighter: Fighter) -> str:
        if self._is_down(fighter):
            return pgettext("a fighter in a list", "%(name)s (down)") % {"name": fighter.name}
        return fighter.name
