"""What a master is told on giving a fighter more health than it can have."""

from django.utils.translation import gettext as _

from apps.common.numbers import format_number
from apps.engine.document import Definitions, Fighter
from apps.engine.state import health, max_health


def excess_health(state: Fighter, definitions: Definitions) -> str:
    """Empty if its health is within the maximum."""
    given, most = health(state, definitions), max_health(state, definitions)
    if given <= most:
        return ""
    message = _(
        "Health of %(health)s is above this fighter’s maximum of %(most)s. To raise the maximum, "
        "give a condition that adds to it, or edit the sheet and bring the edits into the round."
    )
    return message % {"health": format_number(given), "most": format_number(most)}
