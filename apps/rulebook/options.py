"""What each of a campaign's options means. Defaults and bounds are the engine's."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from apps.campaigns.models import System


@dataclass(frozen=True)
class Option:
    clause: str
    label: StrOrPromise
    meaning: StrOrPromise


@dataclass(frozen=True)
class Group:
    title: StrOrPromise
    systems: tuple[str, ...]
    options: dict[str, Option]


TIMELINE, TURNS, BOTH = (System.TIMELINE,), (System.TURNS,), (System.TIMELINE, System.TURNS)

ARMOUR_KINDS = {"points": _("points"), "percent": _("a percentage")}
PACES = {"normal": _("Normal pace"), "fast": _("Fast pace"), "careful": _("Careful pace")}

GROUPS = (
    Group(
        _("The length of a round"),
        TIMELINE,
        {
            "min_length": Option(
                "T2",
                _("Shortest round, s"),
                _("However soon the first player is finished, a round lasts this long."),
            ),
            "patience": Option(
                "T2", _("Longest wait, s"), _("How long a round waits for a player to finish.")
            ),
            "fallback_length": Option(
                "T2",
                _("Length if nobody finishes, s"),
                _("What a round lasts when that wait is in vain."),
            ),
        },
    ),
    Group(
        _("Skills and ambushes"),
        TIMELINE,
        {
            "investment_gain": Option(
                "T6", _("Gain per point"), _("How much one invested point raises a skill.")
            ),
            "surprise_factor": Option(
                "T9",
                _("Surprise factor"),
                _("Multiplies the reaction time of whoever fails to notice."),
            ),
            "skills": Option(
                "T6", _("Active skills"), _("The stats that concentration points can be put into.")
            ),
        },
    ),
    Group(
        _("Speed"),
        TIMELINE,
        {
            "base_speed": Option(
                "T14", _("Base speed, m/s"), _("Speed on foot, before strength is added.")
            ),
            "speed_per_strength": Option(
                "T14", _("Speed per strength, m/s"), _("What each point of strength adds on foot.")
            ),
            "riding_base": Option(
                "T14", _("Untrained riding"), _("The share of a mount’s speed that anyone gets.")
            ),
            "riding_per_point": Option(
                "T14", _("Riding per point"), _("What each point of riding adds to that share.")
            ),
            "riding_limit": Option(
                "T14", _("Best riding"), _("The largest share of a mount’s speed.")
            ),
            "pace_normal": Option("T14", _("Normal pace"), _("Multiplies speed at a normal pace.")),
            "pace_fast": Option("T14", _("Fast pace"), _("Multiplies speed at a fast pace.")),
            "pace_careful": Option(
                "T14", _("Careful pace"), _("Multiplies speed at a careful pace.")
            ),
        },
    ),
    Group(
        _("Actions in a turn"),
        TURNS,
        {
            "full_slots": Option("A1", _("Full actions"), _("How many fit in one turn.")),
            "short_slots": Option("A1", _("Short actions"), _("How many fit in one turn.")),
        },
    ),
    Group(
        _("Moves"),
        TURNS,
        {
            "step_metres": Option(
                "A6", _("Step, m"), _("The longest move that is a short action.")
            ),
            "walk_metres": Option("A6", _("Walk, m"), _("The longest move that is a full action.")),
            "run_factor": Option(
                "A6",
                _("Run factor"),
                _("Multiplies the distance of the walk and the steps that a run replaces."),
            ),
            "run_keeps_short": Option(
                "A7",
                _("A run leaves the short actions free"),
                _("It then takes the full action alone, and goes just as far."),
            ),
        },
    ),
    Group(
        _("House rules: order of turns"),
        TURNS,
        {
            "order_by": Option(
                "H8",
                _("Order of turns by"),
                _("The highest goes first. With no stat, the scene sets the order."),
            ),
        },
    ),
    Group(
        _("House rules: armour"),
        BOTH,
        {
            "armour": Option(
                "H2",
                _("Armour takes off"),
                _("Whether armour of 20 means 20 points of damage or a fifth of it."),
            ),
            "armour_penalty": Option(
                "H2",
                _("Evasion lost to armour"),
                _("How much evasion each point of armour costs. The total is rounded down."),
            ),
        },
    ),
    Group(
        _("House rules: targets"),
        BOTH,
        {
            "fallback_targets": Option(
                "H6",
                _("An attack can name a second target"),
                _("The attack goes to the second target if the first is already down."),
            ),
        },
    ),
    Group(
        _("House rules: pace"),
        TIMELINE,
        {
            "pace_modifiers": Option(
                "H7",
                _("What a pace does to stats"),
                _("Such as less accuracy for whoever moves fast."),
            ),
        },
    ),
)

OPTIONS = {key: option for group in GROUPS for key, option in group.options.items()}
