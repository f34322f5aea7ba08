"""The conditions that the starter abilities bring."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.campaigns.starter.entry import SPELL, WEAPON, Starter
from apps.engine.document import Condition

SHARED = {
    "shielded": Starter(
        pgettext_lazy("condition", "Shielded"),
        _("A barrier stands ready for the next attack."),
        Condition(blocks=True),
    ),
}

TIMELINE = {
    "stunned": Starter(
        pgettext_lazy("condition", "Stunned"),
        _("Senseless for the moment."),
        Condition(incapacitates=True),
    ),
    "disarmed": Starter(
        pgettext_lazy("condition", "Disarmed"),
        _("Empty-handed until the wand or the weapon is picked up."),
        Condition(forbids=(SPELL, WEAPON)),
    ),
    "held": Starter(
        pgettext_lazy("condition", "Held"),
        _("Caught in someone’s grip."),
        Condition(speed=0, modifiers={"evasion": -2}),
    ),
    "slowed": Starter(
        pgettext_lazy("condition", "Slowed"),
        _("Every stride is an effort."),
        Condition(speed=0.5),
    ),
    "burning": Starter(
        pgettext_lazy("condition", "Burning"),
        _("The flames have caught."),
        Condition(health_per_round=-1),
    ),
    "aiming": Starter(
        pgettext_lazy("condition", "Aiming"),
        _("Eye and hand are steady."),
        Condition(modifiers={"accuracy": 2}),
    ),
    "mounted": Starter(
        pgettext_lazy("condition", "Mounted"),
        _("On a horse or a broom."),
        Condition(mount_speed=10),
    ),
}

TURNS = {
    "knockdown": Starter(
        pgettext_lazy("condition", "Knockdown"),
        _("On the ground, and slow to get up."),
        Condition(breaks_charge=True, speed=0.5, modifiers={"evasion": -2, "short": -1}),
    ),
    "devastation": Starter(
        pgettext_lazy("condition", "Devastation"),
        _("Shaken to the core, and unable to work magic."),
        Condition(breaks_charge=True, forbids=(SPELL,)),
    ),
    "poisoned": Starter(
        pgettext_lazy("condition", "Poisoned"),
        _("The venom is at work."),
        Condition(health_per_round=-1),
    ),
    "drained": Starter(
        pgettext_lazy("condition", "Drained"),
        _("Paying for a spell that came too easily."),
        Condition(modifiers={"full": -1}),
    ),
}
