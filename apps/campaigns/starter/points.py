"""What a new campaign can start from. `apps/home/samples` has a fight for each."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from apps.campaigns.models import System
from apps.campaigns.starter import conditions, d20, four_stats, shared, timeline, turns
from apps.campaigns.starter.entry import Library


@dataclass(frozen=True)
class StartingPoint:
    label: StrOrPromise
    system: System
    library: Library


EMPTY_BOOK = "empty"

# In the order that they are offered. A system's own has the system's key.
STARTING_POINTS: dict[str, StartingPoint] = {
    System.WORDS: StartingPoint(
        _("Words: posts are prose, and the master judges. The quickest start."),
        System.WORDS,
        Library(),
    ),
    System.TIMELINE: StartingPoint(
        _("Timeline: all posts play out at once, second by second."),
        System.TIMELINE,
        Library(shared.ABILITIES | timeline.ABILITIES, conditions.SHARED | conditions.TIMELINE),
    ),
    System.TURNS: StartingPoint(
        _("Turns: posts play one after another, each within a budget of actions."),
        System.TURNS,
        Library(shared.ABILITIES | turns.ABILITIES, conditions.SHARED | conditions.TURNS),
    ),
    "four_stats": StartingPoint(
        _("Turns with four stats: mana, weapons, potions, creatures, dodge and parry."),
        System.TURNS,
        four_stats.LIBRARY,
    ),
    "d20": StartingPoint(
        _("d20: turns with rolled initiative, criticals and saving throws."),
        System.TURNS,
        d20.LIBRARY,
    ),
    EMPTY_BOOK: StartingPoint(
        _("An empty book: you bring the abilities and the stats of your own game."),
        System.TURNS,
        Library(),
    ),
}
