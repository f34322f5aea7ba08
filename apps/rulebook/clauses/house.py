"""Part H: the house rules."""

from django.utils.translation import gettext_lazy as _

from apps.rulebook.clauses.clause import Clause

CLAUSES = [
    Clause(
        "H1",
        _("Growing with a stat"),
        [
            _(
                "An ability’s damage, accuracy or healing can grow with one of its user’s stats, "
                "as in “16 plus a fifth of %(strength)s”. What the stat adds is rounded down."
            ),
        ],
    ),
    Clause(
        "H2",
        _("Armour"),
        [
            _(
                "A campaign can make %(armour)s take off a percentage of the damage instead of "
                "points, and can make it lower %(evasion)s."
            ),
        ],
    ),
    Clause(
        "H3",
        _("Areas, several targets and several blows"),
        [
            _(
                "An attack can strike everyone within a radius, or several named targets, or the "
                "same target more than once. Each blow is judged alone, and one charge powers them "
                "all."
            ),
        ],
    ),
    Clause(
        "H4",
        _("Dice"),
        [
            _(
                "An ability can add dice to its damage or its accuracy. Each roll is fixed by the "
                "round’s secret seed, the fighter, the ability, and which use and blow it is, so "
                "no ruling, reload or edit rolls it again. The seed is published with the result."
            ),
        ],
    ),
    Clause(
        "H5",
        _("Uses, cool-downs and other limits"),
        [
            _(
                "An ability can have only so many uses in a fight, or need some rounds to cool "
                "down before it is used again. An attack can pass blocks, and a teleport can have "
                "a longest distance."
            ),
        ],
    ),
    Clause(
        "H6",
        _("A second target"),
        [
            _("An action can name another target, in case the first is already down."),
        ],
    ),
    Clause(
        "H7",
        _("Timeline: pace"),
        [
            _(
                "A pace can change the stats of whoever moves at it, such as less %(accuracy)s "
                "when moving fast."
            ),
        ],
    ),
    Clause(
        "H8",
        _("Turns: order by a stat"),
        [
            _("The order of turns can come from a stat: the highest goes first."),
        ],
    ),
]
