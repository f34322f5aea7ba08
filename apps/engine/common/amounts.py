"""How an ability's accuracy, damage and healing add up (C4, C6, H1, H4, G1).

What is plain is summed at release. A formula may read the target, so it joins at each stroke.
"""

from collections.abc import Iterator
from typing import Literal

from apps.engine import dice, formulas
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.log import Log
from apps.engine.common.strokes import Stroke
from apps.engine.common.tallies import Addend, add, at_least, joined, tally
from apps.engine.common.workings import worked
from apps.engine.document import Ability
from apps.engine.events import DiceRolled, Tally
from apps.engine.numbers import round_down


def accuracy(user: Combatant, action: Action, focus_turns: int, start: Tally) -> Tally:
    parts = _ability_parts(user, action.ability, "accuracy", focus_turns)
    return add(start, (*parts, ("ruling", action.ruling.accuracy, None)))


def damage(user: Combatant, ability: Ability, focus_turns: int) -> Tally:
    return tally(*_ability_parts(user, ability, "damage", focus_turns))


def healing(user: Combatant, ability: Ability) -> Tally | None:
    if not ability.heal and not ability.scaling:
        return None
    healed = tally(*_ability_parts(user, ability, "heal"))
    return healed if healed.terms else None


def healing_at(stroke: Stroke, plain: Tally | None) -> Tally | None:
    heal = stroke.action.ability.heal
    if not isinstance(heal, str):
        return plain and at_least(0, plain)
    healed = stroke.amount(heal, "heal")
    return at_least(0, joined(healed, plain) if plain else healed)


def rolled(log: Log, stroke: Stroke, purpose: Literal["accuracy", "damage"], plain: Tally) -> Tally:
    """The amount with the ability's formula and then its dice, which share one cup."""
    ability = stroke.action.ability
    own: float | str = getattr(ability, purpose)
    notation = ability.accuracy_dice if purpose == "accuracy" else ability.damage_dice
    if notation is None and not isinstance(own, str):
        return plain
    cup, amount = stroke.cup(purpose), plain
    if isinstance(own, str):
        amount = joined(plain, worked(own, "ability", stroke.read, cup))
    if notation is None:
        return amount
    thrown = dice.parse(notation)
    throw = cup.throw(formulas.Dice(thrown.count, thrown.sides))
    total = throw.total + thrown.bonus
    log.add(
        DiceRolled(
            **log.about_step(stroke.action, stroke.target.id),
            rule="H4",
            purpose=purpose,
            dice=notation,
            faces=tuple(face.value for face in throw.faces),
            total=total,
            blow=stroke.number,
            given=tuple(index for index, face in enumerate(throw.faces) if face.given),
        )
    )
    return add(amount, [("dice", total, notation)])


def _ability_parts(
    user: Combatant,
    ability: Ability,
    to: Literal["accuracy", "damage", "heal"],
    focus_turns: int = 0,
) -> Iterator[Addend]:
    """The ability's own number, its focus bonus (A8) and its scaling."""
    own: float | str = getattr(ability, to)
    if not isinstance(own, str):
        yield "ability", own, None
    if focus_turns:
        yield "focus", getattr(ability.focus, to) * focus_turns, None
    for each in ability.scaling:
        if each.to == to:
            scaled = round_down(user.stat(each.stat).total * each.times / each.per)
            yield "scaling", scaled, each.stat
