"""How accuracy, evasion, damage and healing add up (C4, C6, H1, H2)."""

from collections.abc import Iterator
from typing import Literal

from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.tallies import Addend, add, at_least, tally
from apps.engine.document import Ability, Rules
from apps.engine.events import Tally
from apps.engine.numbers import round_down


def accuracy(user: Combatant, action: Action, focus_turns: int) -> Tally:
    parts = _ability_parts(user, action.ability, "accuracy", focus_turns)
    return add(user.stat("accuracy"), (*parts, ("ruling", action.ruling.accuracy, None)))


def evasion(target: Combatant, action: Action, rules: Rules) -> Tally:
    parts: list[Addend] = [("ruling", action.ruling.evasion, None)]
    if rules.armour_penalty:
        penalty = round_down(max(0, target.stat("armour").total) * rules.armour_penalty)
        parts.insert(0, ("armour", -penalty, None))
    return add(target.stat("evasion"), parts)


def damage(user: Combatant, ability: Ability, focus_turns: int) -> Tally:
    return tally(*_ability_parts(user, ability, "damage", focus_turns))


def after_armour(dealt: Tally, armour: float, rules: Rules) -> Tally:
    stopped = armour
    if rules.armour == "percent":
        whole = max(0, dealt.total)
        stopped = whole - round_down(whole * max(0, 100 - armour) / 100)
    return at_least(0, add(dealt, [("armour", -stopped, None)]))


def healing(user: Combatant, ability: Ability) -> Tally | None:
    if not ability.heal and not ability.scaling:
        return None
    healed = tally(*_ability_parts(user, ability, "heal"))
    return at_least(0, healed) if healed.terms else None


def _ability_parts(
    user: Combatant,
    ability: Ability,
    to: Literal["accuracy", "damage", "heal"],
    focus_turns: int = 0,
) -> Iterator[Addend]:
    """The ability's own amount, its focus bonus (A8) and its scaling."""
    yield "ability", getattr(ability, to), None
    if focus_turns:
        yield "focus", getattr(ability.focus, to) * focus_turns, None
    for each in ability.scaling:
        if each.to == to:
            scaled = round_down(user.stat(each.stat).total * each.times / each.per)
            yield "scaling", scaled, each.stat
