"""The abilities that only the Timeline library has."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.campaigns.starter.entry import SPELL, WEAPON, Starter, on_self, on_target
from apps.engine.document import Ability

ABILITIES = {
    "fireball": Starter(
        pgettext_lazy("ability", "Fireball"),
        _("Slow to gather and slow to fly, and it sets the target alight."),
        Ability(
            kind="attack",
            damage=3,
            accuracy=1,
            range=25,
            time=2,
            cost=4,
            flight_speed=12,
            stationary=True,
            applies=(on_target("burning", 1),),
            tags=(SPELL,),
        ),
        aliases=pgettext_lazy("aliases", "flame"),
    ),
    "frost": Starter(
        pgettext_lazy("ability", "Frost ray"),
        _("Numbs the legs of whoever it touches."),
        Ability(
            kind="attack",
            damage=1,
            range=20,
            time=0.8,
            cost=2,
            flight_time=0.1,
            applies=(on_target("slowed", 2),),
            tags=(SPELL,),
        ),
        aliases=pgettext_lazy("aliases", "frost, ice"),
    ),
    "stun": Starter(
        pgettext_lazy("ability", "Stun"),
        _("Takes the target out of the rest of the round."),
        Ability(
            kind="attack",
            damage=1,
            range=20,
            time=1,
            cost=3,
            flight_speed=20,
            applies=(on_target("stunned", 1),),
            tags=(SPELL,),
        ),
        aliases=pgettext_lazy("aliases", "stunning"),
    ),
    "disarm": Starter(
        pgettext_lazy("ability", "Disarm"),
        _("Knocks the wand or the weapon out of the target’s hand."),
        Ability(
            kind="attack",
            range=15,
            time=0.7,
            cost=2,
            flight_speed=20,
            applies=(on_target("disarmed"),),
            tags=(SPELL,),
        ),
        aliases=pgettext_lazy("aliases", "disarming"),
    ),
    "dagger": Starter(
        pgettext_lazy("ability", "Dagger"),
        _("So quick that few have time to react."),
        Ability(kind="attack", damage=1, range=1.5, time=0.4, cost=1, tags=(WEAPON,)),
        aliases=pgettext_lazy("aliases", "knife, stab"),
    ),
    "grapple": Starter(
        pgettext_lazy("ability", "Grapple"),
        _("Seize an opponent and hold on."),
        Ability(kind="attack", range=1.5, time=1, cost=1, applies=(on_target("held", 2),)),
        aliases=pgettext_lazy("aliases", "grab, seize"),
        common=True,
    ),
    "break_free": Starter(
        pgettext_lazy("ability", "Break free"),
        _("Wrench out of a hold."),
        Ability(time=1, cost=2, range=2, removes=("held",)),
        aliases=pgettext_lazy("aliases", "wrench"),
        common=True,
    ),
    "flee": Starter(
        pgettext_lazy("ability", "Quit the fight"),
        _("Flee. Whoever is still able when the round ends gets away."),
        Ability(time=2, cost=1, flees=True, slot="full"),
        aliases=pgettext_lazy("aliases", "escape"),
        common=True,
    ),
    "aim": Starter(
        pgettext_lazy("ability", "Aim"),
        _("Stand still for a moment, and strike truer for the rest of the round."),
        Ability(time=1, cost=1, stationary=True, applies=(on_self("aiming", 1),)),
        aliases=pgettext_lazy("aliases", "aiming"),
        common=True,
    ),
    "open_door": Starter(
        pgettext_lazy("ability", "Open a door"),
        _("Or shut one."),
        Ability(time=1, cost=1, stationary=True),
        aliases=pgettext_lazy("aliases", "door"),
        common=True,
    ),
    "pick_up": Starter(
        pgettext_lazy("ability", "Pick something up"),
        _("It also gets a dropped wand or weapon back."),
        Ability(time=1, cost=1, range=2, stationary=True, removes=("disarmed",)),
        aliases=pgettext_lazy("aliases", "pick up"),
        common=True,
    ),
    "mount": Starter(
        pgettext_lazy("ability", "Mount"),
        _("Get on a horse or a broom."),
        Ability(time=1.5, cost=1, stationary=True, applies=(on_self("mounted"),)),
        aliases=pgettext_lazy("aliases", "saddle"),
        common=True,
    ),
    "dismount": Starter(
        pgettext_lazy("ability", "Dismount"),
        _("Get back on foot."),
        Ability(time=1, cost=1, range=0, stationary=True, removes=("mounted",)),
        common=True,
    ),
}
