"""An attack's blows: hitting (C5), damage (C6), blocking (C7), rulings (C10) and dice (H4)."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from apps.engine import dice
from apps.engine.common import amounts
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.effects import Effects
from apps.engine.common.tallies import NOTHING, add, tally
from apps.engine.common.targets import named_targets
from apps.engine.common.world import World
from apps.engine.events import (
    AttackFoundNobody,
    AttackLanded,
    BlowOutcome,
    Defence,
    DiceRolled,
    Reaction,
    Tally,
)
from apps.engine.numbers import tidy

DecidedBy = Literal["comparison", "ruling", "teleport"]

_EVASION_COUNTS: frozenset[Defence] = frozenset({"reflex", "declared", "pve"})
_CLAUSES = {"comparison": "C5", "ruling": "C10", "teleport": "T7"}


class Attack(NamedTuple):
    """What leaves the attacker's hands. Nothing that happens to the attacker changes it (T7)."""

    action: Action
    named: tuple[str, ...]
    accuracy: Tally
    damage: Tally
    heal: Tally | None
    waived: bool


class Guard(NamedTuple):
    """How a target meets an attack, which each system judges in its own way."""

    defence: Defence
    reaction: Reaction | None = None
    teleported: bool = False


def release(world: World, action: Action, focus_turns: int = 0, *, waived: bool = False) -> Attack:
    user = world.fighters[action.user]
    return Attack(
        action=action,
        named=named_targets(world, action, any_range=waived),
        accuracy=amounts.accuracy(user, action, focus_turns),
        damage=amounts.damage(user, action.ability, focus_turns),
        heal=amounts.healing(user, action.ability),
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
    action, blows = attack.action, []
    for target in targets:
        guard = guard_of(target)
        for number in range(1, action.ability.blows + 1):
            blow = _judge(world, attack, target, guard, number, late)
            world.log.add(blow)
            blows.append(blow)
            if blow.damage is not None:
                effects.wound(target, action, blow.damage.total)
                effects.reach(target, action, attack.heal)
            elif blow.outcome == "blocked":
                effects.spend_blocks(target, action)
    if any(blow.outcome == "hit" for blow in blows):
        effects.reach_user(action, waived=attack.waived)
    if not blows:
        about, radius = world.log.about_step(action), tidy(action.ability.radius or 0)
        world.log.add(AttackFoundNobody(**about, rule="H3", radius=radius, late=late))
    return blows


def _judge(
    world: World, attack: Attack, target: Combatant, guard: Guard, number: int, late: bool
) -> AttackLanded:
    action, log = attack.action, world.log
    defended = guard.defence in _EVASION_COUNTS
    accuracy = _with_dice(world, action, "accuracy", attack.accuracy, target, number)
    evasion = amounts.evasion(target, action, world.document.rules) if defended else NOTHING
    outcome, decided_by = _verdict(action, target, guard, accuracy.total >= evasion.total)
    hit, blocked = outcome == "hit", outcome == "blocked"
    return AttackLanded(
        **log.about(action.user, target.id, cause=action),
        rule="C7" if blocked else _CLAUSES[decided_by],
        use=action.step.use,
        target=target.id,
        outcome=outcome,
        accuracy=accuracy,
        evasion=evasion,
        defended=defended,
        defence=guard.defence,
        decided_by=decided_by,
        blow=number,
        reaction=guard.reaction,
        damage=_damage(world, attack, target, number) if hit else None,
        armour=target.stat("armour").total if hit else 0,
        heal=attack.heal if hit else None,
        blocked_by=target.blocks if blocked else (),
        late=late,
    )


def _verdict(
    action: Action, target: Combatant, guard: Guard, accurate: bool
) -> tuple[BlowOutcome, DecidedBy]:
    if action.ruling.outcome == "hit":
        return "hit", "ruling"
    if action.ruling.outcome == "miss":
        return "miss", "ruling"
    if guard.teleported:
        return "miss", "teleport"
    if not accurate:
        return "miss", "comparison"
    if target.blocks and not action.ability.passes_blocks:
        return "blocked", "comparison"
    return "hit", "comparison"


def _damage(world: World, attack: Attack, target: Combatant, number: int) -> Tally:
    action = attack.action
    if action.ruling.damage is not None:
        return tally(("ruling", action.ruling.damage, None))
    dealt = _with_dice(world, action, "damage", attack.damage, target, number)
    return amounts.after_armour(dealt, target.stat("armour").total, world.document.rules)


def _with_dice(
    world: World,
    action: Action,
    purpose: Literal["accuracy", "damage"],
    amount: Tally,
    target: Combatant,
    number: int,
) -> Tally:
    ability = action.ability
    notation = ability.accuracy_dice if purpose == "accuracy" else ability.damage_dice
    if notation is None:
        return amount
    # A target's place in the step stands for it, so that sending the step elsewhere rolls nothing.
    place = action.targets.index(target.id) if ability.radius is None else 0
    thrown = dice.parse(notation)
    faces = thrown.roll(
        world.document.seed, action.user, action.step.use, action.nth, place, number, purpose
    )
    total = sum(faces) + thrown.bonus
    world.log.add(
        DiceRolled(
            **world.log.about_step(action, target.id),
            rule="H4",
            purpose=purpose,
            dice=notation,
            faces=faces,
            total=total,
            blow=number,
        )
    )
    return add(amount, [("dice", total, notation)])
