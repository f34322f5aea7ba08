"""The dice that an ability throws, by what they are thrown for (G12)."""

from apps.engine import dice, formulas
from apps.engine.document import Ability, Rules
from apps.engine.document.rulings import Rolled

Thrown = tuple[formulas.Dice, ...]


def dice_in_play(
    ability: Ability, rules: Rules, met_by: Ability | None = None
) -> dict[Rolled, Thrown]:
    """In the order in which given faces are taken. `met_by` is the defence that meets it."""
    thrown: dict[Rolled, Thrown] = {}
    if ability.is_attack:
        check = rules.check.under(ability.check)
        own_against = met_by.defence.against if met_by else None
        thrown = {
            "attack": _dice_of(check.attack),
            "accuracy": _dice_of(ability.accuracy, ability.accuracy_dice),
            "against": _dice_of(check.against if own_against is None else own_against),
            "damage": _dice_of(ability.damage, ability.damage_dice),
        }
    thrown["heal"] = _dice_of(ability.heal)
    return {purpose: each for purpose, each in thrown.items() if each}


def _dice_of(amount: float | str | None, notation: str | None = None) -> Thrown:
    in_formula = formulas.parse(amount).dice if isinstance(amount, str) else ()
    if notation is None:
        return in_formula
    further = dice.parse(notation)
    return (*in_formula, formulas.Dice(further.count, further.sides))
