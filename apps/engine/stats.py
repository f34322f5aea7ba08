"""The stats that the rules read."""

from collections.abc import Mapping
from types import MappingProxyType

DEFAULT_STATS: Mapping[str, float] = MappingProxyType(
    {
        "max_health": 10,
        "concentration": 5,
        "reaction": 0.5,
        "accuracy": 0,
        "evasion": 0,
        "armour": 0,
        "strength": 5,
        "vigilance": 0,
        "stealth": 0,
        "sneaking": 0,
        "riding": 0,
    }
)

DEFAULT_SKILLS = ("accuracy", "evasion", "vigilance", "stealth", "sneaking", "riding", "strength")
"""The active skills, which take investments (T6)."""

NEVER_NEGATIVE = ("max_health", "reaction")
"""The stats whose base can't be below 0."""
