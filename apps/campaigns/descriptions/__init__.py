"""An ability's or a condition's numbers as short facts in the active language, with no queries."""

from apps.campaigns.descriptions.abilities import SLOT_NAMES, describe_ability
from apps.campaigns.descriptions.conditions import describe_condition, describe_modifier

__all__ = ["SLOT_NAMES", "describe_ability", "describe_condition", "describe_modifier"]
