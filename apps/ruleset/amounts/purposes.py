"""What an amount is for. That decides which names suit it, and what it can give away."""

from enum import StrEnum

from django.utils.translation import gettext as _

from apps.engine import formulas
from apps.engine.formulas import Name
from apps.ruleset.amounts.names import Amount, Wording


class Purpose(StrEnum):
    # Done to a target, or to a condition's bearer. Every reader of the result sees how much.
    EFFECT = "effect"
    TICK = "tick"
    # A scene can hide these numbers. Only the first has a target.
    CHECK = "check"
    OWN = "own"
    # Made of stats alone (G2).
    DERIVED = "derived"

    @property
    def has_target(self) -> bool:
        return self in (Purpose.EFFECT, Purpose.CHECK)

    def gives_away(self, name: Name) -> bool:
        return self is Purpose.TICK or (self is Purpose.EFFECT and name.of_target)


def secrecy_warning(amount: Amount | None, purpose: Purpose, wording: Wording) -> str:
    """What players could work out from the amount, or "" if nothing."""
    names = formulas.parse(amount).names if isinstance(amount, str) else ()
    exposed = dict.fromkeys(wording.spell(each) for each in names if purpose.gives_away(each))
    if not exposed:
        return ""
    message = _("From this amount players can work out what a scene may hide: %(names)s.")
    return message % {"names": ", ".join(exposed)}
