from django.utils.translation import gettext_lazy as _

from apps.engine.document import Ability
from apps.ruleset.keys.ability.basics import BASICS
from apps.ruleset.keys.ability.charging import CHARGING
from apps.ruleset.keys.ability.creatures import COMPANY
from apps.ruleset.keys.ability.defence import DEFENCE
from apps.ruleset.keys.ability.effects import EFFECTS
from apps.ruleset.keys.ability.flight import FLIGHT
from apps.ruleset.keys.ability.house_rules import HOUSE_RULES
from apps.ruleset.keys.ability.supplies import ITEM_KEYS, POOL_KEYS
from apps.ruleset.keys.check import OWN_CHECK
from apps.ruleset.kinds import Keys, Section

__all__ = ["ABILITY", "AS_DESCRIBED", "AS_REWRITTEN"]

CHECK = Section(_("Its own check"), [OWN_CHECK])

ABILITY = Keys(
    Ability,
    [BASICS, POOL_KEYS, ITEM_KEYS, CHECK, DEFENCE, EFFECTS, COMPANY, FLIGHT, CHARGING, HOUSE_RULES],
)

# A new key needs no place in these: it is described after the effects, and rewritten last.
AS_DESCRIBED = ABILITY.ordered(
    first="defence damage damage_type blows accuracy check passes_blocks heal applies removes "
    "teleports",
    last="range max_targets radius cost time flight_time stationary slot slot_pve preparation "
    "focus moves_while_charging uses cooldown tags",
)
AS_REWRITTEN = ABILITY.ordered(
    first="kind slot slot_pve time cost range accuracy accuracy_dice damage damage_dice heal "
    "applies removes teleports teleport_range tags flight_speed flight_time stationary preparation "
    "focus moves_while_charging scaling blows max_targets radius spares uses cooldown passes_blocks"
)
