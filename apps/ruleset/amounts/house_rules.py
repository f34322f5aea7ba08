"""An ability's scaling (H1) and dice (H4) open as formulas, and are kept until those change."""

from typing import Literal

from apps.engine.document import Ability
from apps.engine.formulas import as_formula

Summed = Literal["accuracy", "damage", "heal"]

AMOUNTS: tuple[Summed, ...] = ("accuracy", "damage", "heal")


def as_formulas(ability: Ability) -> Ability:
    """One that plays the same, with a formula for each sum that one can stand for."""
    for amount in AMOUNTS:
        if _has_parts(ability, amount) and (formula := as_formula(ability, amount)) is not None:
            ability = without_parts(ability, amount).model_copy(update={amount: formula})
    return ability


def with_untouched_parts(typed: Ability, stored: Ability) -> Ability:
    """`typed`, but each amount that is still as it opened goes back to how it was stored."""
    opened = as_formulas(stored)
    untouched = [
        amount
        for amount in AMOUNTS
        if getattr(typed, amount) == getattr(opened, amount) != getattr(stored, amount)
        and not _has_parts(typed, amount)
    ]
    keys = {key for amount in untouched for key in (amount, f"{amount}_dice")}
    restored = {key: getattr(stored, key) for key in keys & stored.model_fields_set}
    if scaling := [each for each in stored.scaling if each.to in untouched]:
        restored["scaling"] = (*scaling, *typed.scaling)
    return typed.without(*keys).model_copy(update=restored)


def without_parts(ability: Ability, amount: Summed) -> Ability:
    rest = ability.without("scaling", f"{amount}_dice")
    scaling = tuple(each for each in ability.scaling if each.to != amount)
    return rest.model_copy(update={"scaling": scaling}) if scaling else rest


def _has_parts(ability: Ability, amount: Summed) -> bool:
    grows = any(each.to == amount for each in ability.scaling)
    # Healing has no dice of its own.
    return grows or bool(getattr(ability, f"{amount}_dice", None))
