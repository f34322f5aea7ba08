from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.ruleset.kinds import Flag, Number, Section
from apps.ruleset.units import AS_TYPED, METRES

SECTIONS = [
    Section(
        _("Actions in a turn"),
        [
            Number(
                "full_slots",
                _("Full actions"),
                _("How many fit in one turn."),
                unit=AS_TYPED,
                clause="A1",
            ),
            Number(
                "short_slots",
                _("Short actions"),
                _("How many fit in one turn."),
                unit=AS_TYPED,
                clause="A1",
            ),
        ],
        needs="slots",
        starts_open=True,
    ),
    Section(
        _("Moves"),
        [
            Number(
                "step_metres",
                pgettext_lazy("a move’s length", "Step"),
                _("The longest move that is a short action."),
                unit=METRES,
                clause="A6",
            ),
            Number(
                "walk_metres",
                pgettext_lazy("a move’s length", "Walk"),
                _("The longest move that is a full action."),
                unit=METRES,
                clause="A6",
            ),
            Number(
                "run_factor",
                _("Run factor"),
                _("Multiplies the distance of the walk and the steps that a run replaces."),
                unit=AS_TYPED,
                clause="A6",
            ),
            Flag(
                "run_keeps_short",
                _("A run leaves the short actions free"),
                _("It then takes the full action alone, and goes just as far."),
                clause="A7",
            ),
        ],
        needs="moves",
        starts_open=True,
    ),
]
