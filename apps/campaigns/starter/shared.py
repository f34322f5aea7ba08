"""The abilities of Timeline and Turns, with both systems' keys, to outlive a change of system.

In Timeline only spells cost more than a point, so what holds a weapon back is its time.
"""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.campaigns.starter.entry import SPELL, WEAPON, Starter, on_self
from apps.engine.document import Ability

ABILITIES = {
    "punch": Starter(
        pgettext_lazy("ability", "Unarmed strike"),
        _("A fist, an elbow or a boot."),
        Ability(kind="attack", damage=2, range=2, time=1.2, cost=1),
        aliases=pgettext_lazy("aliases", "punch, kick"),
        common=True,
    ),
    "throw": Starter(
        pgettext_lazy("ability", "Throw"),
        _("A stone, a bottle or whatever comes to hand."),
        Ability(kind="attack", damage=2, range=15, time=1.5, cost=1, flight_speed=12),
        aliases=pgettext_lazy("aliases", "stone, hurl"),
        common=True,
    ),
    "sword": Starter(
        pgettext_lazy("ability", "Sword"),
        _("A cut or a thrust at close quarters."),
        Ability(kind="attack", damage=3, accuracy=1, range=2, time=1.5, cost=1, tags=(WEAPON,)),
        aliases=pgettext_lazy("aliases", "blade, slash, thrust"),
    ),
    "bow": Starter(
        pgettext_lazy("ability", "Bow"),
        _("An arrow from a safe distance."),
        Ability(kind="attack", damage=3, range=30, time=2, cost=1, flight_speed=40, tags=(WEAPON,)),
        aliases=pgettext_lazy("aliases", "arrow, shoot"),
    ),
    "bolt": Starter(
        pgettext_lazy("ability", "Magic bolt"),
        _("A dart of force, quick and cheap to cast."),
        Ability(
            kind="attack", damage=2, range=30, time=0.5, cost=2, flight_speed=20, tags=(SPELL,)
        ),
        aliases=pgettext_lazy("aliases", "bolt"),
    ),
    "shield": Starter(
        pgettext_lazy("ability", "Shield"),
        _("Stops the next attack that would hit, for a short while."),
        Ability(time=0.3, cost=2, applies=(on_self("shielded", 1),), slot="full", tags=(SPELL,)),
        aliases=pgettext_lazy("aliases", "ward, barrier"),
    ),
    "heal": Starter(
        pgettext_lazy("ability", "Healing"),
        _("Closes the wounds of a friend nearby, or the healer’s own."),
        Ability(heal=3, range=5, time=1.5, cost=3, slot="full", tags=(SPELL,)),
        aliases=pgettext_lazy("aliases", "heal, cure"),
    ),
    "teleport": Starter(
        pgettext_lazy("ability", "Teleport"),
        _("Vanish, and appear at a chosen point."),
        Ability(teleports=True, time=1, cost=1, slot="full", tags=(SPELL,)),
        aliases=pgettext_lazy("aliases", "blink"),
    ),
}
