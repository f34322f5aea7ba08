"""How accuracy, evasion, damage and healing add up (C4, C6, H1, H2)."""

from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.tallies import Part, at_least, tally
from apps.engine.document import Ability, Focus, Rules
from apps.engine.events import Tally
from apps.engine.numbers import round_down

_NO_FOCUS = Focus()


def accuracy(user: Combatant, action: Action, focus_turns: int) -> Tally:
    ability = action.ability
    parts: list[Part] = [
        ("ability", ability.accuracy, None),
        ("focus", (ability.focus or _NO_FOCUS).accuracy * focus_turns, None),
        *_scaling(user, ability, "accuracy"),
        ("ruling", action.ruling.accuracy, None),
    ]
    return tally(parts, user.stat("accuracy"))


def evasion(target: Combatant, action: Action, rules: Rules) -> Tally:
    parts: list[Part] = [("ruling", action.ruling.evasion, None)]
    if rules.armour_penalty:
        penalty = round_down(max(0, target.stat("armour").total) * rules.armour_penalty)
        parts.insert(0, ("armour", -penalty, None))
    return tally(parts, target.stat("evasion"))


def damage(user: Combatant, ability: Ability, focus_turns: int) -> Tally:
    parts: list[Part] = [
        ("ability", ability.damage, None),
        ("focus", (ability.focus or _NO_FOCUS).damage * focus_turns, None),
        *_scaling(user, ability, "damage"),
    ]
    return tally(parts)


def after_armour(dealt: Tally, armour: float, rules: Rules) -> Tally:
    stopped = armour
    if rules.armour == "percent":
        whole = max(0, dealt.total)
        stopped = whole - round_down(whole * max(0, 100 - armour) / 100)
    return at_least(0, tally([("armour", -stopped, None)], dealt))


def healing(user: Combatant, ability: Ability) -> Tally | None:
    if not ability.heal and not ability.scaling:
        return None
    healed = tally([("ability", ability.heal, None), *_scaling(user, ability, "heal")])
    return at_least(0, healed) if healed.terms else None


def _scaling(user: Combatant, ability: Ability, to: str) -> list[Part]:
    return [
        ("scaling", round_down(user.stat(each.stat).total * each.times / each.per), each.stat)
        for each in ability.scaling
        if each.to == to
    ]
