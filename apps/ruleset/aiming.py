"""Whom an ability is worth aiming at."""

from apps.engine.document import Ability


def reaches_others(ability: Ability) -> bool:
    """Whether an ability that is no attack is worth aiming at anyone but its user."""
    if ability.range is not None:
        return bool(ability.range)
    heals = ability.heal or any(each.to == "heal" for each in ability.scaling)
    gives = any(each.to != "self" for each in ability.applies)
    return bool(heals or gives or ability.removes)
