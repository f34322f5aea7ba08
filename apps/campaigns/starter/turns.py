"""The abilities that only the Turns library has: with the built-in steps, all of clause A3."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.campaigns.starter.entry import SPELL, Starter, on_self, on_target
from apps.engine.document import Ability, Focus

ABILITIES = {
    "shove": Starter(
        pgettext_lazy("ability", "Shove"),
        _("Knocks the target down, which breaks its charge."),
        Ability(kind="attack", damage=1, range=2, applies=(on_target("knockdown", 1),)),
        aliases=pgettext_lazy("aliases", "push, trip"),
        common=True,
    ),
    "ready_weapon": Starter(
        pgettext_lazy("ability", "Ready weapons"),
        _("Draw or ready one or two weapons."),
        Ability(slot="short"),
        aliases=pgettext_lazy("aliases", "draw, unsheathe"),
        common=True,
    ),
    "throw_preparation": Starter(
        pgettext_lazy("ability", "Throw a preparation"),
        _("A flask that bursts and poisons."),
        Ability(kind="attack", damage=1, range=10, applies=(on_target("poisoned", 2),)),
        aliases=pgettext_lazy("aliases", "flask, vial"),
    ),
    "dose_other": Starter(
        pgettext_lazy("ability", "Dose someone else"),
        _("Give a healing preparation to someone within reach."),
        Ability(slot="full", heal=3, range=2, removes=("poisoned",)),
    ),
    "poison_meal": Starter(
        pgettext_lazy("ability", "Poison a meal or a drink"),
        _("The master says who tastes it, and when."),
        Ability(slot="full"),
    ),
    "take_preparation": Starter(
        pgettext_lazy("ability", "Take a preparation"),
        _("Swallow a restoring draught."),
        Ability(slot="short", heal=1, range=0),
        aliases=pgettext_lazy("aliases", "potion, draught"),
    ),
    "flame": Starter(
        pgettext_lazy("ability", "Flame"),
        _("A spell that grows with each turn of arcane focus."),
        Ability(
            kind="attack",
            damage=2,
            range=20,
            focus=Focus(damage=3, accuracy=1, turns=2),
            tags=(SPELL,),
        ),
        aliases=pgettext_lazy("aliases", "fire"),
    ),
    "meteor": Starter(
        pgettext_lazy("ability", "Meteor"),
        _("Takes two preparation turns, and leaves devastation."),
        Ability(
            kind="attack",
            damage=8,
            accuracy=2,
            range=40,
            preparation=2,
            applies=(on_target("devastation", 1),),
            tags=(SPELL,),
        ),
    ),
    "lightning": Starter(
        pgettext_lazy("ability", "Lightning"),
        _("Strikes at once. The price comes afterwards: no full action next turn."),
        Ability(
            kind="attack",
            damage=5,
            accuracy=1,
            range=20,
            applies=(on_self("drained", 1),),
            tags=(SPELL,),
        ),
        aliases=pgettext_lazy("aliases", "thunderbolt"),
    ),
    "manifestation": Starter(
        pgettext_lazy("ability", "Manifestation"),
        _("Make a power show itself. The master says what comes of it."),
        Ability(slot="full", tags=(SPELL,)),
        aliases=pgettext_lazy("aliases", "manifest"),
    ),
    "sense_magic": Starter(
        pgettext_lazy("ability", "Sense magic"),
        _("Feel for spells and enchantments nearby."),
        Ability(slot="sensory"),
        common=True,
    ),
    "exertion": Starter(
        pgettext_lazy("ability", "Heavy exertion"),
        _("Force a gate, lift a beam, drag a body."),
        Ability(slot="full"),
        common=True,
    ),
    "long_task": Starter(
        pgettext_lazy("ability", "Demanding task"),
        _("A task that is long or needs all one’s mind."),
        Ability(slot="full"),
        common=True,
    ),
    "take_out": Starter(
        pgettext_lazy("ability", "Take out items"),
        _("One or two things from a bag or a belt."),
        Ability(slot="short"),
        common=True,
    ),
    "order_creature": Starter(
        pgettext_lazy("ability", "Order a creature"),
        _("A word to a hound, a mount or a familiar."),
        Ability(slot="short"),
        common=True,
    ),
    "quick_act": Starter(
        pgettext_lazy("ability", "Quick act"),
        _("Anything quick that matters to the scene."),
        Ability(slot="short"),
        common=True,
    ),
    "look": Starter(
        pgettext_lazy("ability", "Look"),
        _("Watch someone, or search the scene."),
        Ability(slot="sensory"),
        common=True,
    ),
    "listen": Starter(
        pgettext_lazy("ability", "Listen"),
        _("Catch a step or a whisper."),
        Ability(slot="sensory"),
        common=True,
    ),
    "smell": Starter(
        pgettext_lazy("ability", "Smell"),
        _("Catch a scent on the air."),
        Ability(slot="sensory"),
        common=True,
    ),
    "talk": Starter(
        pgettext_lazy("ability", "Talk"),
        _("A few words, a taunt or a warning."),
        Ability(slot="free"),
        common=True,
    ),
    "hold_condition": Starter(
        pgettext_lazy("ability", "Hold an active condition"),
        _("Keep up what is already in effect."),
        Ability(slot="free"),
        common=True,
    ),
    "colour": Starter(
        pgettext_lazy("ability", "Flourish"),
        _("Mere colour: a gesture that changes nothing."),
        Ability(slot="free"),
        common=True,
    ),
}

EVERYDAY = {handle: each for handle, each in ABILITIES.items() if each.common}
