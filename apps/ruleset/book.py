"""A campaign's rules with their names. `to_json` gives the form in which rounds store it."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from django.utils.translation import gettext
from pydantic import Field

from apps.common.text import fold
from apps.engine.document import (
    FORMAT,
    Ability,
    Condition,
    Declaration,
    Definitions,
    Fighter,
    Item,
    RoundDocument,
    Rules,
)
from apps.engine.document.values import Model
from apps.engine.references import named
from apps.engine.systems import SYSTEMS, System
from apps.ruleset.stats import ALWAYS_OFFERED, BUILT_IN_STAT_NAMES, stat_name, stat_names


class Entry(Model):
    """Something that a rule book lists. It is retired, never deleted."""

    name: str
    description: str = ""
    retired: bool = False


class ConditionEntry(Entry):
    spec: Condition


class ItemEntry(Entry):
    spec: Item


class AbilityEntry(Entry):
    spec: Ability
    aliases: tuple[str, ...] = ()
    # Everyone can use it, without having it on their sheet.
    common: bool = False


class Book(Model):
    rules: Rules
    abilities: dict[str, AbilityEntry]
    conditions: dict[str, ConditionEntry]
    # The campaign's own stats, and its own names for built-in ones.
    stats: dict[str, str]
    retired_stats: tuple[str, ...] = ()
    items: dict[str, ItemEntry] = Field(default_factory=dict)
    # What an ability can summon, by the key of its sheet. The description is its keeper's name.
    creatures: dict[str, Entry] = Field(default_factory=dict)

    @property
    def system(self) -> System:
        return SYSTEMS[self.rules.system]

    @cached_property
    def definitions(self) -> Definitions:
        """The book without its words, as `apps.engine.state` takes it."""
        return Definitions(
            rules=self.rules,
            abilities={key: entry.spec for key, entry in self.abilities.items()},
            conditions={key: entry.spec for key, entry in self.conditions.items()},
            items={key: entry.spec for key, entry in self.items.items()},
        )

    def document(
        self,
        states: Mapping[str, Fighter],
        declarations: Mapping[str, Declaration],
        *,
        order: Sequence[str] | None = None,
        seed: str = "",
    ) -> RoundDocument:
        """A round among these fighters. A result stores it, so it has only the abilities in use."""
        in_use = named("ability", *states.values(), *declarations.values())
        return RoundDocument(
            format=FORMAT,
            rules=self.rules,
            abilities=self.definitions.abilities_for(in_use),
            conditions=self.definitions.conditions,
            fighters=dict(states),
            declarations=dict(declarations),
            order=None if order is None else tuple(order),
            seed=seed,
            # The key stays out of the documents of a campaign that has no items.
            **({"items": self.definitions.items} if self.items else {}),
        )

    def with_rules(self, **options: object) -> "Book":
        rules = Rules.model_validate(self.rules.to_json() | options)
        # Not `model_copy`, which would keep the `definitions` of the old rules.
        return Book.model_validate(self.given() | {"rules": rules})

    def stat_name(self, key: str) -> str:
        return stat_name(key, self.stats)

    def current_stats(self) -> dict[str, str]:
        """The names of the stats that a form should offer: not retired, and of this system."""
        unread = BUILT_IN_STAT_NAMES.keys() - self.system.stats - ALWAYS_OFFERED
        left_out = unread.union(self.retired_stats)
        return {key: name for key, name in stat_names(self.stats).items() if key not in left_out}

    def usable_abilities(self, known: Collection[str]) -> dict[str, AbilityEntry]:
        """What a fighter may use, by name: the abilities on its sheet and those common to all."""
        usable = [
            (key, entry)
            for key, entry in self.abilities.items()
            if not entry.retired and (entry.common or key in known)
        ]
        return dict(sorted(usable, key=lambda pair: fold(pair[1].name)))

    def current_items(self, chosen: Collection[str] = ()) -> dict[str, ItemEntry]:
        """By name: those that aren't retired, and whatever is already `chosen`."""
        if not self.system.has("actions"):
            return {}
        items = [
            (key, each) for key, each in self.items.items() if key in chosen or not each.retired
        ]
        return dict(sorted(items, key=lambda pair: fold(pair[1].name)))

    def item_name(self, key: str) -> str:
        return self.items[key].name if key in self.items else gettext("Unknown item")

    def tags_in_use(self) -> list[str]:
        tags = {tag for each in self.abilities.values() for tag in each.spec.tags}
        forbidden = {tag for each in self.conditions.values() for tag in each.spec.forbids}
        return sorted(tags | forbidden)
