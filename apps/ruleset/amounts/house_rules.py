"""An ability's scaling (H1) and dice (H4) open as formulas, and are kept until those change."""

from typing import Literal

from apps.common.types import Json
from apps.engine.document import Ability
from apps.engine.formulas import as_formula

Summed = Literal["accuracy", "damage", "heal"]

AMOUNTS: tuple[Summed, ...] = ("accuracy", "damage", "heal")


def as_formulas(spec: Json) -> Json:
    """A spec that plays the same, with a formula for each sum that one can stand for."""
    ability = Ability.model_validate(spec)
    for amount in AMOUNTS:
        if _has_parts(spec, amount) and (formula := as_formula(ability, amount)) is not None:
            spec = without_parts(spec, amount) | {amount: formula}
    return spec


def with_untouched_parts(typed: Json, stored: Json) -> Json:
    """`typed`, but each amount that is still as it opened goes back to how it was stored."""
    opened = as_formulas(stored)
    untouched = [
        amount
        for amount in AMOUNTS
        if opened.get(amount) != stored.get(amount)
        and typed.get(amount) == opened[amount]
        and not _has_parts(typed, amount)
    ]
    keys = {key for amount in untouched for key in (amount, f"{amount}_dice")}
    spec = {key: value for key, value in typed.items() if key not in keys}
    spec |= {key: value for key, value in stored.items() if key in keys}
    if scaling := [each for each in stored.get("scaling", ()) if each["to"] in untouched]:
        spec["scaling"] = [*scaling, *typed.get("scaling", ())]
    return spec


def without_parts(spec: Json, amount: Summed) -> Json:
    rest = {key: value for key, value in spec.items() if key not in ("scaling", f"{amount}_dice")}
    scaling = [each for each in spec.get("scaling", ()) if each["to"] != amount]
    return rest | {"scaling": scaling} if scaling else rest


def _has_parts(spec: Json, amount: Summed) -> bool:
    grows = any(each["to"] == amount for each in spec.get("scaling", ()))
    return grows or bool(spec.get(f"{amount}_dice"))
