"""An ability's number, scaling (H1) and dice (H4), said as one formula."""

import re
from typing import TYPE_CHECKING, Literal

from apps.engine import dice, limits
from apps.engine.formulas.tokens import RESERVED
from apps.engine.formulas.wording import digits

if TYPE_CHECKING:
    from apps.engine.document import Ability, Scaling


def as_formula(
    ability: "Ability", amount: Literal["accuracy", "damage", "heal"]
) -> float | str | None:
    """The amount that alone plays just as those keys do together, rolls included, if one does."""
    own: float | str = getattr(ability, amount)
    notation = {"accuracy": ability.accuracy_dice, "damage": ability.damage_dice}.get(amount)
    scalings = [each for each in ability.scaling if each.to == amount]
    if notation is None and not scalings:
        return own
    # A formula is cut to a whole number once, and would cut these in another place.
    if isinstance(own, str) or own != int(own):
        return None
    if any(each.stat in RESERVED or not re.fullmatch(r"\w+", each.stat) for each in scalings):
        return None
    parts = []
    if notation is not None:
        thrown = dice.parse(notation)
        parts.append(f"{thrown.count}d{thrown.sides}")
        own += thrown.bonus
    if own:
        parts.append(digits(own))
    parts += map(_scaled, scalings)
    formula = " + ".join(parts).replace("+ -", "- ")
    return formula if len(formula) <= limits.MAX_FORMULA_LENGTH else None


def _scaled(scaling: "Scaling") -> str:
    times = "" if scaling.times == 1 else f" * {digits(scaling.times)}"
    per = "" if scaling.per == 1 else f" / {digits(scaling.per)}"
    return f"floor(@{scaling.stat}{times}{per})"
