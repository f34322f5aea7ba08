"""The stats as the rule book lists them."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from apps.campaigns.rulebook import RuleBook, current_stats
from apps.campaigns.stats import BUILT_IN_STAT_NAMES
from apps.engine.stats import DEFAULT_STATS

MEANINGS = {
    "max_health": _("The health of a fighter who is unhurt."),
    "accuracy": _("An attack hits if this is at least the target’s evasion."),
    "evasion": _("What an attack must match, if the target can defend."),
    "armour": _("Taken off the damage of every hit."),
    "strength": _("Adds to speed on foot in Timeline. An ability can grow with it."),
    "concentration": _("The points to spend in each round."),
    "reaction": _("The seconds needed to dodge or to respond. Less is better."),
    "vigilance": _("Sees through concealment."),
    "stealth": _("Conceals an intent."),
    "sneaking": _("Conceals an intent while standing still or moving carefully."),
    "riding": _("Gets more speed out of a mount."),
    "full": _("Set in the options. Conditions can change it."),
    "short": _("Set in the options. Conditions can change it."),
}


@dataclass(frozen=True)
class ListedStat:
    key: str
    name: str
    is_retired: bool = False

    @property
    def usual_name(self) -> str:
        """Empty for the campaign's own stats."""
        return str(BUILT_IN_STAT_NAMES.get(self.key, ""))

    @property
    def meaning(self) -> str:
        return str(MEANINGS.get(self.key, ""))

    @property
    def default(self) -> float | None:
        """None for the budget of actions, which is not on sheets."""
        return DEFAULT_STATS.get(self.key) if self.usual_name else 0


def list_stats(book: RuleBook) -> list[ListedStat]:
    current = [ListedStat(key, name) for key, name in current_stats(book).items()]
    retired = book.get("retired_stats", [])
    return current + [ListedStat(key, book["stats"][key], is_retired=True) for key in retired]
