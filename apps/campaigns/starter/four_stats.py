"""Turns as a whole game, with no dice. Each stat runs from 1 to 10, and 5 is ordinary."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.campaigns.starter import conditions, gear, shared, turns
from apps.campaigns.starter.entry import SPELL, WEAPON, Library, Starter
from apps.engine.document import Ability, Defence, Item, Pool, Rules, Spend

# Strength, the fourth, is built in.
STATS = {
    "dexterity": pgettext_lazy("stat", "dexterity"),
    "stamina": pgettext_lazy("stat", "stamina"),
    "mind": pgettext_lazy("stat", "mind"),
    "mana": pgettext_lazy("stat", "mana"),
}

ITEMS = gear.ITEMS | {
    "sword": gear.ITEMS["sword"].adding(abilities=["sword", "double_strike", "parry"]),
    "mana_potion": Starter(
        pgettext_lazy("item", "Mana potion"),
        _("One mouthful, and the bottle is empty."),
        Item(abilities=("drink_mana",)),
    ),
    "flask": Starter(
        pgettext_lazy("item", "Flask of venom"),
        _("A flask that bursts and poisons."),
        Item(abilities=("throw_preparation",)),
    ),
}

FIGHTING = {
    "punch": shared.ABILITIES["punch"].adding(damage="1 + @strength / 4"),
    "throw": shared.ABILITIES["throw"],
    "sword": shared.ABILITIES["sword"].adding(damage="2 + @strength / 2", **gear.SWORD_IN_HAND),
    "double_strike": Starter(
        pgettext_lazy("ability", "Double strike"),
        _("Two light cuts, one after the other."),
        Ability(
            kind="attack",
            damage="1 + @dexterity / 3",
            blows=2,
            range=2,
            tags=(WEAPON,),
            needs=("sword",),
        ),
    ),
    "bow": shared.ABILITIES["bow"].adding(damage="2 + @dexterity / 3", **gear.ARROW_ON_STRING),
    "bite": Starter(
        pgettext_lazy("ability", "Bite"),
        _("For a creature with teeth."),
        Ability(kind="attack", damage="1 + @strength / 2", range=2),
    ),
    "dodge": Starter(
        pgettext_lazy("ability", "Dodge"),
        _("Be elsewhere. It is all or nothing."),
        Ability(kind="defence", defence=Defence(against="@dexterity + 2")),
        common=True,
    ),
    "parry": Starter(
        pgettext_lazy("ability", "Parry"),
        _("Turn the blade aside and cut back. A blow that gets through is halved."),
        Ability(
            kind="defence",
            defence=Defence(against="@strength + 1", factor=0.5, counter="sword"),
            needs=("sword",),
        ),
    ),
    "order_creature": turns.ABILITIES["order_creature"].adding(commands=True),
}

MAGIC = {
    "flame": turns.ABILITIES["flame"].adding(damage="2 + @mind / 2", costs={"mana": 4}),
    "surge": Starter(
        pgettext_lazy("ability", "Surge"),
        _("Raw force: the more mana goes in, the harder it strikes."),
        Ability(
            kind="attack",
            damage="@spent * @mind / 6",
            spend=Spend(pool="mana", least=2, most=8),
            range=10,
            pushes=2,
            tags=(SPELL,),
        ),
    ),
    "heal": shared.ABILITIES["heal"].adding(heal="2 + @mind / 2", costs={"mana": 5}),
    "shield": shared.ABILITIES["shield"].adding(costs={"mana": 3}),
}

ALCHEMY = {
    "drink_mana": Starter(
        pgettext_lazy("ability", "Drink a mana potion"),
        _("Swallow a restoring draught."),
        Ability(range=0, restores={"mana": 6}, consumes={"mana_potion": 1}),
    ),
    "throw_preparation": turns.ABILITIES["throw_preparation"].adding(consumes={"flask": 1}),
}


def _options() -> Rules:
    return Rules(
        system="turns",
        derived={
            "max_health": "10 + @stamina",
            "accuracy": "@dexterity",
            "evasion": "@dexterity",
            "mana": "2 * @mind",
        },
        pools={"mana": Pool(recovery=1)},
        # The die only breaks ties.
        initiative=("@dexterity", "1d20"),
    )


LIBRARY = Library(
    abilities=turns.EVERYDAY | gear.ABILITIES | FIGHTING | MAGIC | ALCHEMY,
    conditions=conditions.SHARED
    | {key: conditions.TURNS[key] for key in ("knockdown", "poisoned")},
    items=ITEMS,
    stats=STATS,
    options=_options,
)
