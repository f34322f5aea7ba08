from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from django.utils.functional import cached_property

from apps.common.text import fold
from apps.ruleset.amounts import Wording
from apps.sheets.words import STATS, name_key, plain


@dataclass(frozen=True)
class Vocabulary:
    """A campaign's own names. Where a list is None, any name is taken as typed."""

    stats: Mapping[str, str] = field(default_factory=dict)
    """Names by key: the campaign's own stats, and the built-in ones that it has renamed."""
    conditions: Collection[str] | None = None
    abilities: Collection[str] | None = None
    players: Collection[str] | None = None
    damage_types: Collection[str] | None = None
    pools: Collection[str] = ()
    """The keys of the stats that are pools."""
    items: Collection[str] = ()

    @property
    def wording(self) -> Wording:
        return Wording(self.stats, self.pools)

    @property
    def stat_keys(self) -> list[str]:
        return list(dict.fromkeys([*STATS.spellings, *self.stats]))

    def own_stat(self, text: str) -> str | None:
        return self._own_stats.get(fold(text)) or self._own_stats.get(plain(text) or text)

    def stat(self, text: str) -> str | None:
        return self.own_stat(text) or STATS.key(text) or (text if text in self.stats else None)

    def stat_name(self, key: str) -> str:
        """A name that reads back as this stat, even if the campaign gave its usual one away."""
        names = [self.stats[key]] if key in self.stats else []
        if key in STATS.spellings:
            names += STATS.word(key), *STATS.spellings[key]
        return next((name for name in names if self.stat(name) == key), key)

    def condition(self, text: str) -> str | None:
        return text if self.conditions is None else self._conditions.get(name_key(text))

    def ability(self, text: str) -> str | None:
        return text if self.abilities is None else self._abilities.get(name_key(text))

    def item(self, text: str) -> str | None:
        """A list of belongings often ends in a full stop."""
        return self._items.get(name_key(text)) or self._items.get(name_key(text.rstrip(".")))

    def damage_type(self, text: str) -> str | None:
        if self.damage_types is None:
            return text
        return next((name for name in self.damage_types if name_key(name) == name_key(text)), None)

    def player(self, text: str) -> str | None:
        return text if self.players is None else self._players.get(name_key(text))

    def has_player(self, text: str) -> bool:
        return name_key(text) in self._players

    @cached_property
    def _players(self) -> dict[str, str]:
        return {name_key(name): name for name in self.players or ()}

    @cached_property
    def _own_stats(self) -> dict[str, str]:
        return {form(name): key for form in (plain, fold) for key, name in self.stats.items()}

    @cached_property
    def _conditions(self) -> dict[str, str]:
        return {name_key(name): name for name in self.conditions or ()}

    @cached_property
    def _items(self) -> dict[str, str]:
        return {name_key(name): name for name in self.items}

    @cached_property
    def _abilities(self) -> dict[str, str]:
        return {name_key(name): name for name in self.abilities or ()}


NO_CAMPAIGN = Vocabulary()
