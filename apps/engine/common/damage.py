"""What a blow's damage comes to: all factors together, armour, resistance (C6, H2, G7)."""

from typing import NamedTuple

from apps.engine.common import amounts
from apps.engine.common.defences import Guard
from apps.engine.common.judgements import Judgement
from apps.engine.common.strokes import Stroke
from apps.engine.common.tallies import Addend, add, at_least, multiplied, tally
from apps.engine.common.world import World
from apps.engine.document import DamageType, Rules
from apps.engine.events import Tally
from apps.engine.numbers import round_down

_UNTYPED = DamageType()


class Harm(NamedTuple):
    """`armour` and `resistance` are the target's against this type of damage."""

    damage: Tally | None = None
    armour: float = 0
    resistance: float = 0


def harm(world: World, stroke: Stroke, plain: Tally, guard: Guard, judgement: Judgement) -> Harm:
    if judgement.outcome != "hit" and not judgement.factor:
        return Harm()
    rules, target, named = world.document.rules, stroke.target, stroke.action.ability.damage_type
    kind = _UNTYPED if named is None else rules.damage_types[named]
    with target.inventory.counting(guard.by.ability.consumes if guard.by else ()):
        armour = target.stat(kind.armour).total if kind.armour else 0
        resistance = min(100, target.stat(kind.resistance).total) if kind.resistance else 0
    if stroke.ruling.damage is not None:
        return Harm(tally(("ruling", stroke.ruling.damage, None)), armour)
    dealt = amounts.rolled(world.log, stroke, "damage", plain)
    if factors := _factors(stroke, guard, judgement):
        dealt = multiplied(dealt, factors, whole=True)
    dealt = _after_armour(dealt, armour, None if kind.armour == "armour" else kind.armour, rules)
    if resistance:
        share: Addend = "resistance", (100 - resistance) / 100, kind.resistance
        dealt = multiplied(dealt, [share], whole=True)
    return Harm(dealt, armour, resistance)


def _factors(stroke: Stroke, guard: Guard, judgement: Judgement) -> list[Addend]:
    factors: list[Addend] = []
    if judgement.degree is not None:
        factors.append(("degree", judgement.factor, judgement.degree.name))
    if guard.by is not None and guard.defended and judgement.outcome == "hit":
        factors.append(("defence", guard.by.ability.defence.factor, guard.by.step.use))
    if stroke.ruling.factor is not None:
        factors.append(("ruling", stroke.ruling.factor, None))
    return [each for each in factors if each[1] != 1]


def _after_armour(dealt: Tally, armour: float, stat: str | None, rules: Rules) -> Tally:
    stopped = armour
    if rules.armour == "percent":
        whole = max(0, dealt.total)
        stopped = whole - round_down(whole * max(0, 100 - armour) / 100)
    return at_least(0, add(dealt, [("armour", -stopped, stat)]))
