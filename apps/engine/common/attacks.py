"""An attack, from its release to its blows, each of which is judged alone (T7, H3)."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from apps.engine.common import amounts
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.damage import harm
from apps.engine.common.defences import Guard, evasion
from apps.engine.common.effects import Effects
from apps.engine.common.judgements import judge
from apps.engine.common.strokes import Stroke, place_in_step, read_user
from apps.engine.common.tallies import NOTHING, joined
from apps.engine.common.targets import named_targets
from apps.engine.common.workings import working_of
from apps.engine.common.world import World
from apps.engine.document import AttackCheck
from apps.engine.events import AttackFoundNobody, AttackLanded, Covered, Reading, Tally
from apps.engine.formulas import Name
from apps.engine.numbers import tidy


class Attack(NamedTuple):
    """What leaves the attacker's hands. Nothing that happens to the attacker changes it (T7)."""

    action: Action
    named: tuple[str, ...]
    check: AttackCheck
    of_user: Mapping[Name, Reading]
    accuracy: Tally
    damage: Tally
    heal: Tally | None
    waived: bool


def release(world: World, action: Action, focus_turns: int = 0, *, waived: bool = False) -> Attack:
    user, ability = world.fighters[action.user], action.ability
    check = world.document.rules.check.under(ability.check)
    with user.inventory.counting(ability.consumes):
        stat = user.stat("accuracy") if check.attack is None else NOTHING
        return Attack(
            action=action,
            named=named_targets(world, action, any_range=waived),
            check=check,
            of_user=read_user(user, action, (check.attack, check.against)),
            accuracy=amounts.accuracy(user, action, focus_turns, stat),
            damage=amounts.damage(user, ability, focus_turns),
            heal=amounts.healing(user, ability),
            waived=waived,
        )


def land(
    world: World,
    attack: Attack,
    targets: Iterable[Combatant],
    guard_of: Callable[[Combatant], Guard],
    effects: Effects,
    *,
    late: bool = False,
) -> list[AttackLanded]:
    """Judge each blow alone, and add what comes of them to `effects`."""
    action, seed, blows = attack.action, world.document.seed, []
    for meant in targets:
        guard, place = guard_of(meant), place_in_step(action, meant.id)
        target, covered = meant, None
        if guard.by is not None and guard.by.user != meant.id:
            target, covered = world.fighters[guard.by.user], meant.id
            world.log.add(Covered(**world.log.about_step(guard.by), rule="G8", attack=action.id))
        for number in range(1, action.ability.blows + 1):
            ruling = action.ruling.for_blow(target.id, number)
            stroke = Stroke(seed, action, attack.of_user, target, place, number, ruling)
            blows.append(_strike(world, attack, stroke, guard, effects, covered, late))
    if any(blow.outcome == "hit" for blow in blows):
        effects.reach_user(action, waived=attack.waived)
    if not blows:
        about, radius = world.log.about_step(action), tidy(action.ability.radius or 0)
        world.log.add(AttackFoundNobody(**about, rule="H3", radius=radius, late=late))
    return blows


def _strike(
    world: World,
    attack: Attack,
    stroke: Stroke,
    guard: Guard,
    effects: Effects,
    covered: str | None,
    late: bool,
) -> AttackLanded:
    action, target, check, log = attack.action, stroke.target, attack.check, world.log
    accuracy, natural = _accuracy(world, attack, stroke)
    against = evasion(stroke, guard, check, world.document.rules)
    judgement = judge(stroke, guard, check, accuracy.total - against.total, natural)
    damage, armour, resistance = harm(world, stroke, attack.damage, guard, judgement)
    degree, hit = judgement.degree, judgement.outcome == "hit"
    blow = AttackLanded(
        **log.about(action.user, target.id, covered, cause=action),
        rule=judgement.rule,
        use=action.step.use,
        target=target.id,
        outcome=judgement.outcome,
        accuracy=accuracy,
        evasion=against,
        defended=guard.defended,
        defence=guard.defence,
        decided_by=judgement.decided_by,
        blow=stroke.number,
        reaction=guard.reaction,
        damage=damage,
        armour=armour,
        heal=amounts.healing_at(stroke, attack.heal) if hit else None,
        blocked_by=judgement.blocked_by,
        late=late,
        degree=degree.name if degree else None,
        degree_ruled=degree is not None and degree.name == stroke.ruling.degree,
        natural=natural,
        tie_lost=judgement.tie_lost,
        damage_type=action.ability.damage_type,
        resistance=resistance,
        met_by=guard.by.id if guard.by else None,
        covered=covered,
    )
    log.add(blow)
    if damage is not None:
        effects.wound(stroke, damage.total)
    if hit:
        effects.reach(stroke, blow.heal)
    elif judgement.outcome == "blocked":
        effects.spend_blocks(target, action)
    if degree is not None:
        effects.bring_degree(stroke, degree, spares_target=bool(judgement.blocked_by))
    return blow


def _accuracy(world: World, attack: Attack, stroke: Stroke) -> tuple[Tally, int | None]:
    """With it comes the sum of the kept dice in the check's `attack`, if that has any (G6)."""
    accuracy = amounts.rolled(world.log, stroke, "accuracy", attack.accuracy)
    if attack.check.attack is None:
        return accuracy, None
    roll = stroke.amount(attack.check.attack, "attack", "check")
    working = working_of(roll)
    natural = sum(each.total for each in working.throws) if working and working.throws else None
    return joined(roll, accuracy), natural
