"""A repertoire as the choices of a form."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.engine import state
from apps.engine.document import Ability
from apps.posts.composer.controls import Group, Option
from apps.posts.models import Post
from apps.posts.repertoire import Repertoire
from apps.reports.movement import MOVES
from apps.reports.names import DeclaredAttack, Names
from apps.scenes.attacks import Attacks, coming_at, open_attacks
from apps.scenes.defences import defences_among
from apps.scenes.models import Fighter

PASS = "pass"
CHARGE = "charge:"
# Stands for the acting fighter, so that one form can order many.
SELF = "self"
LONG_GROUP = 12


@dataclass(frozen=True)
class Menu(Repertoire):
    # The round's posts by fighter key, secret ones included.
    posts: Mapping[str, Post] = field(default_factory=dict)

    @cached_property
    def names(self) -> Names:
        return self.viewer.names_in(self.round)

    @cached_property
    def everyone(self) -> list[Fighter]:
        return [self.viewer.fighters[key] for key in self.states]

    @cached_property
    def others(self) -> list[Fighter]:
        """The opponents come first. In a group, the rest of the group are left out."""
        others = [fighter for fighter in self.everyone if fighter not in self.actors]
        return sorted(others, key=lambda fighter: not self._is_opponent(fighter))

    @cached_property
    def opponents(self) -> list[Fighter]:
        return [fighter for fighter in self.others if self._is_opponent(fighter)]

    @cached_property
    def allies(self) -> list[Fighter]:
        return [fighter for fighter in self.others if not self._is_opponent(fighter)]

    @cached_property
    def targets(self) -> list[Option]:
        return [(fighter.key, self._label(fighter)) for fighter in self.others]

    @cached_property
    def sole_opponent(self) -> str:
        standing = [
            fighter.key
            for fighter in self.opponents
            if not self._is_down(fighter) and not self.states[fighter.key].covert
        ]
        return standing[0] if len(standing) == 1 else ""

    @cached_property
    def sole_ally(self) -> str:
        return self.allies[0].key if len(self.allies) == 1 else ""

    @cached_property
    def attacks(self) -> Attacks:
        return open_attacks(self.round, {key: post.declared for key, post in self.posts.items()})

    @cached_property
    def incoming(self) -> list[DeclaredAttack]:
        return coming_at((actor.key for actor in self.actors), self.attacks, self.round)

    @cached_property
    def defences(self) -> list[str]:
        return defences_among(self.abilities, self.book)

    @property
    def named_defences(self) -> list[Option]:
        return self.named(self.defences)

    @cached_property
    def actions(self) -> list[Group]:
        """Everything that a step can be, in groups."""
        specs = {key: entry.spec for key, entry in self.abilities.items()}
        attacks = [key for key, spec in specs.items() if spec.is_attack]
        rest = [key for key in specs if key not in (*attacks, *self.defences)]
        with_items = [key for key in rest if _is_about_items(specs[key])]
        built_in = self.book.system.built_in
        moves = [key for key in built_in if key in MOVES]
        placed = (*moves, *self.defences, "charge", "abandon", "other")
        groups = [
            *self._by_tag(_("Attacks"), attacks),
            (_("Defences"), self.named(self.defences)),
            (_("Moving"), self.named(moves)),
            (_("Charging"), self._charges() if self.has("charges") else []),
            (_("Items"), self.named(with_items)),
            *self._by_tag(_("Other abilities"), [key for key in rest if key not in with_items]),
            (_("Anything else"), self.named([*(k for k in built_in if k not in placed), "other"])),
        ]
        return [(name, members) for name, members in groups if members]

    def named(self, keys: Sequence[str]) -> list[Option]:
        return [(key, self.names.ability(key)) for key in keys]

    def _by_tag(self, title: str, keys: Sequence[str]) -> list[Group]:
        """A long group is split by its abilities' first tags."""
        tagged: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        for key in keys:
            tagged[self.abilities[key].spec.tags[:1] if len(keys) > LONG_GROUP else ()].append(key)
        return [(": ".join([title, *tag]), self.named(tagged[tag])) for tag in sorted(tagged)]

    def _charges(self) -> list[Option]:
        held = self.states[self.actors[0].key].charging if self.actors else None
        charges: list[Option] = []
        for key, entry in self.abilities.items():
            if self.can_charge(key):
                turn = held.turns + 1 if held and held.ability == key else 1
                charges.append((CHARGE + key, f"{self.names.charge(key, turn)}: {entry.name}"))
        return charges + self.named(["abandon"] if charges or held else [])

    def _is_opponent(self, fighter: Fighter) -> bool:
        return any(actor.opposes(fighter) for actor in self.actors)

    def _is_down(self, fighter: Fighter) -> bool:
        return state.is_down(self.states[fighter.key], self.book.definitions)

    def _label(self, fighter: Fighter) -> str:
        if self._is_down(fighter):
            return pgettext("a fighter in a list", "%(name)s (down)") % {"name": fighter.name}
        return fighter.name


def _is_about_items(ability: Ability) -> bool:
    return bool(ability.readies or ability.hands_over or ability.consumes)
