"""What the libraries with items have in common."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.campaigns.starter import turns
from apps.campaigns.starter.entry import Starter
from apps.engine.document import Ability, Item

ITEMS = {
    "sword": Starter(
        pgettext_lazy("item", "Sword"),
        _("It must be in hand to be of use."),
        Item(held=True, abilities=("sword",)),
    ),
    "bow": Starter(
        pgettext_lazy("item", "Bow"),
        _("It must be in hand to be of use."),
        Item(held=True, abilities=("bow",)),
    ),
    "arrow": Starter(pgettext_lazy("item", "Arrow"), _("Each shot takes one."), Item()),
    "mail": Starter(
        pgettext_lazy("item", "Mail shirt"),
        _("Takes a little off every blow."),
        Item(modifiers={"armour": 1}),
    ),
    "potion": Starter(
        pgettext_lazy("item", "Healing potion"),
        _("One mouthful, and the bottle is empty."),
        Item(abilities=("drink_potion",)),
    ),
}

ABILITIES = {
    "ready_weapon": turns.ABILITIES["ready_weapon"].adding(readies=2),
    "hand_over": Starter(
        pgettext_lazy("ability", "Hand over"),
        _("Pass something to whoever stands beside you."),
        Ability(range=2, hands_over=True),
        common=True,
    ),
    "drink_potion": Starter(
        pgettext_lazy("ability", "Drink a healing potion"),
        _("Swallow a restoring draught."),
        Ability(range=0, heal=5, consumes={"potion": 1}),
        aliases=pgettext_lazy("aliases", "potion, draught"),
    ),
}

SWORD_IN_HAND = {"needs": ["sword"]}
ARROW_ON_STRING = {"needs": ["bow"], "consumes": {"arrow": 1}}
