"""Turns with a twenty-sided die. Each stat is a bonus, from -1 to 4."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.campaigns.starter import conditions, gear, shared, timeline, turns
from apps.campaigns.starter.entry import FIRE, SAVED, SPELL, Library, Starter, on_target, translated
from apps.engine.document import Ability, AttackCheck, Condition, Item, Pool, Rules
from apps.engine.document.attack_checks import DamageType, Degree
from apps.ruleset.keys.check.presets import presets

STATS = {
    "might": pgettext_lazy("stat", "might"),
    "agility": pgettext_lazy("stat", "agility"),
    "wits": pgettext_lazy("stat", "wits"),
    "spells": pgettext_lazy("stat", "spell points"),
    "fire_resistance": pgettext_lazy("stat", "fire resistance"),
}

ITEMS = gear.ITEMS | {
    "buckler": Starter(
        pgettext_lazy("item", "Buckler"),
        _("It must be in hand to be of use."),
        Item(held=True, modifiers={"evasion": 2}),
    ),
}

SAVE_FOR_HALF = AttackCheck(
    attack="12 + @wits",
    against="1d20 + @target.agility",
    ties="target",
    always=True,
    degrees=(Degree(name=SAVED, margin=(None, 0), outcome="miss", factor=0.5),),
)

ABILITIES = {
    "punch": shared.ABILITIES["punch"].adding(accuracy="@might", damage="1d4 + @might"),
    "throw": shared.ABILITIES["throw"].adding(accuracy="@agility", damage="1d4"),
    "sword": shared.ABILITIES["sword"].adding(
        accuracy="@might", damage="1d8 + @might", **gear.SWORD_IN_HAND
    ),
    "bow": shared.ABILITIES["bow"].adding(
        accuracy="@agility", damage="1d6 + @agility", **gear.ARROW_ON_STRING
    ),
    "ember": Starter(
        pgettext_lazy("ability", "Ember"),
        _("A pinch of fire that costs nothing."),
        Ability(
            kind="attack", accuracy="@wits", damage="1d6", damage_type=FIRE, range=20, tags=(SPELL,)
        ),
    ),
    "fireball": Starter(
        timeline.ABILITIES["fireball"].name,
        _("Burns everyone near the target. Those who leap clear take half."),
        Ability(
            kind="attack",
            damage="3d6",
            damage_type=FIRE,
            check=SAVE_FOR_HALF,
            range=25,
            radius=3,
            costs={"spells": 2},
            tags=(SPELL,),
        ),
        aliases=timeline.ABILITIES["fireball"].aliases,
    ),
    "heal": shared.ABILITIES["heal"].adding(heal="1d8 + @wits", costs={"spells": 1}),
    "drink_potion": gear.ABILITIES["drink_potion"].adding(heal="2d4 + 1"),
    "guard": Starter(
        pgettext_lazy("ability", "Take cover"),
        _("Give up the attack, and be much harder to hit."),
        Ability(slot="full", range=0, applies=(on_target("covered", 1),)),
        common=True,
    ),
    "shove": turns.EVERYDAY["shove"].adding(accuracy="@might"),
    **{key: turns.EVERYDAY[key] for key in ("quick_act", "look", "talk")},
}

CONDITIONS = {
    "knockdown": conditions.TURNS["knockdown"],
    "covered": Starter(
        pgettext_lazy("condition", "In cover"),
        _("Little is left to aim at."),
        Condition(modifiers={"evasion": 4}),
    ),
}


def _options() -> Rules:
    return Rules(
        system="turns",
        check=presets()["criticals"].check,
        derived={"accuracy": 2, "evasion": "10 + @agility", "spells": "max(0, @wits)"},
        pools={"spells": Pool()},
        damage_types={translated(FIRE): DamageType(armour=None, resistance="fire_resistance")},
        initiative=("1d20 + @agility", "@agility"),
    )


LIBRARY = Library(gear.ABILITIES | ABILITIES, CONDITIONS, ITEMS, STATS, _options)
