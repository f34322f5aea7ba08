"""A campaign's blank sheet, and filled ones in words."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from apps.campaigns.descriptions import describe_ability
from apps.campaigns.models import Ability, Campaign
from apps.campaigns.rulebook import copy_rulebook
from apps.characters.sheets import Sheet, changes_between, value_of
from apps.characters.stats import SheetStat, sheet_stats
from apps.common.text import fold
from apps.ruleset.stats import stat_names


class StatChange(NamedTuple):
    name: str
    old: float
    new: float


class AbilityInWords(NamedTuple):
    name: str
    description: str
    facts: list[str]


@dataclass(frozen=True)
class SheetInWords:
    stats: list[tuple[str, float]]
    known: list[AbilityInWords]
    common: list[Ability]


@dataclass(frozen=True)
class ChangesInWords:
    stats: list[StatChange]
    learned: list[Ability]
    dropped: list[Ability]


@dataclass(frozen=True)
class Layout:
    campaign: Campaign
    stats: list[SheetStat]
    abilities: list[Ability]

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        abilities = sorted(campaign.abilities.all(), key=lambda ability: fold(ability.name))
        return cls(campaign, sheet_stats(campaign, abilities), abilities)

    @property
    def learnable(self) -> list[Ability]:
        return [each for each in self.abilities if not (each.is_retired or each.is_common)]

    @property
    def common(self) -> list[Ability]:
        return [each for each in self.abilities if each.is_common and not each.is_retired]

    def known_in(self, sheet: Sheet) -> list[Ability]:
        return [each for each in self.learnable if each.key in sheet["abilities"]]

    def in_words(self, abilities: list[Ability]) -> list[AbilityInWords]:
        book = copy_rulebook(self.campaign)
        return [
            AbilityInWords(each.name, each.description, describe_ability(each.spec, book))
            for each in abilities
        ]

    def describe(self, sheet: Sheet) -> SheetInWords:
        return SheetInWords(
            stats=[(stat.name, value_of(sheet, stat.key)) for stat in self.stats],
            known=self.in_words(self.known_in(sheet)),
            common=self.common,
        )

    def describe_changes(self, old: Sheet, new: Sheet) -> ChangesInWords:
        """Everything that approval would change, even what has since left the sheet."""
        changes = changes_between(old, new)
        names = stat_names({row.key: row.name for row in self.campaign.stats.order_by("pk")})
        return ChangesInWords(
            stats=[
                StatChange(name, value_of(old, key), changes.stats[key])
                for key, name in names.items()
                if key in changes.stats
            ],
            learned=[each for each in self.abilities if each.key in changes.learned],
            dropped=[each for each in self.abilities if each.key in changes.dropped],
        )
