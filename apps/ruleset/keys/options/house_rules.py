from django.utils.translation import gettext_lazy as _

from apps.ruleset.choices import STATS
from apps.ruleset.keys.options.paces import PACE_MODIFIERS
from apps.ruleset.kinds import Choice, Flag, Number, Option, Pick, Section
from apps.ruleset.units import AS_TYPED

ARMOUR_KINDS = {"points": Option(_("points")), "percent": Option(_("a percentage"))}

SECTIONS = [
    Section(
        _("House rules: order of turns"),
        [
            Pick(
                "order_by",
                _("Order of turns by"),
                _(
                    "The highest goes first in every round. With no stat, the scene sets the "
                    "order. For first place to pass on, enter the stat as the initiative instead."
                ),
                among=STATS,
                clause="H8",
            )
        ],
        needs="initiative",
    ),
    Section(
        _("House rules: armour"),
        [
            Choice(
                "armour",
                _("Armour takes off"),
                _("Whether armour of 20 means 20 points of damage or a fifth of it."),
                options=ARMOUR_KINDS,
                clause="H2",
            ),
            Number(
                "armour_penalty",
                _("Evasion lost to armour"),
                _("How much evasion each point of armour costs. The total is rounded down."),
                unit=AS_TYPED,
                clause="H2",
            ),
        ],
    ),
    Section(
        _("House rules: targets"),
        [
            Flag(
                "fallback_targets",
                _("An attack can name a second target"),
                _("The attack goes to the second target if the first is already down."),
                clause="H6",
            )
        ],
    ),
    Section(_("House rules: pace"), [PACE_MODIFIERS], needs="movement"),
    Section(
        _("Units"),
        [
            Flag(
                "feet",
                _("Distances are in feet"),
                _("They are shown and typed in feet. Published results keep their words."),
                clause="G10",
            )
        ],
        needs="ground",
    ),
]
