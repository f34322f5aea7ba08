from django.utils.translation import gettext_lazy as _

from apps.ruleset.choices import STATS
from apps.ruleset.kinds import Number, Section, Ticks
from apps.ruleset.units import AS_TYPED, SPEED

SECTIONS = [
    Section(
        _("The length of a round"),
        [
            Number(
                "min_length",
                _("Shortest round, s"),
                _("However soon the first player is finished, a round lasts this long."),
                unit=AS_TYPED,
                clause="T2",
            ),
            Number(
                "patience",
                _("Longest wait, s"),
                _("How long a round waits for a player to finish."),
                unit=AS_TYPED,
                clause="T2",
            ),
            Number(
                "fallback_length",
                _("Length if nobody finishes, s"),
                _("What a round lasts when that wait is in vain."),
                unit=AS_TYPED,
                clause="T2",
            ),
        ],
        needs="clock",
        starts_open=True,
    ),
    Section(
        _("Skills and ambushes"),
        [
            Number(
                "investment_gain",
                _("Gain per point"),
                _("How much one invested point raises a skill."),
                unit=AS_TYPED,
                needs="concentration",
                clause="T6",
            ),
            Number(
                "surprise_factor",
                _("Surprise factor"),
                _("Multiplies the reaction time of whoever fails to notice."),
                unit=AS_TYPED,
                needs="concealment",
                clause="T9",
            ),
            Ticks(
                "skills",
                _("Active skills"),
                _("The stats that concentration points can be put into."),
                among=STATS,
                needs="concentration",
                clause="T6",
            ),
        ],
        starts_open=True,
    ),
    Section(
        _("Speed"),
        [
            Number(
                "base_speed",
                _("Base speed"),
                _("Speed on foot, before strength is added."),
                unit=SPEED,
                clause="T14",
            ),
            Number(
                "speed_per_strength",
                _("Speed per strength"),
                _("What each point of strength adds on foot."),
                unit=SPEED,
                clause="T14",
            ),
            Number(
                "riding_base",
                _("Untrained riding"),
                _("The share of a mount’s speed that anyone gets."),
                unit=AS_TYPED,
                clause="T14",
            ),
            Number(
                "riding_per_point",
                _("Riding per point"),
                _("What each point of riding adds to that share."),
                unit=AS_TYPED,
                clause="T14",
            ),
            Number(
                "riding_limit",
                _("Best riding"),
                _("The largest share of a mount’s speed."),
                unit=AS_TYPED,
                clause="T14",
            ),
            Number(
                "pace_normal",
                _("Normal pace"),
                _("Multiplies speed at a normal pace."),
                unit=AS_TYPED,
                clause="T14",
            ),
            Number(
                "pace_fast",
                _("Fast pace"),
                _("Multiplies speed at a fast pace."),
                unit=AS_TYPED,
                clause="T14",
            ),
            Number(
                "pace_careful",
                _("Careful pace"),
                _("Multiplies speed at a careful pace."),
                unit=AS_TYPED,
                clause="T14",
            ),
        ],
        needs="movement",
        starts_open=True,
    ),
]
