"""How a target meets an attack, and what it sets against it (C5, H2, G5, G8)."""

from functools import partial
from typing import NamedTuple

from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.geometry import within
from apps.engine.common.strokes import Stroke
from apps.engine.common.tallies import NOTHING, add
from apps.engine.common.workings import worked
from apps.engine.common.world import World
from apps.engine.document import AttackCheck, Rules
from apps.engine.events import Defence, Reaction, Tally
from apps.engine.numbers import round_down

_EVASION_COUNTS: frozenset[Defence] = frozenset({"reflex", "declared", "pve", "always"})


class Guard(NamedTuple):
    """Each system judges it in its own way.

    `by` is the step of a defence ability. If that is another fighter's, it covers the target,
    and the rest is about that fighter.
    """

    defence: Defence
    reaction: Reaction | None = None
    teleported: bool = False
    by: Action | None = None

    @property
    def defended(self) -> bool:
        return self.defence in _EVASION_COUNTS


def can_cover(world: World, defence: Action, attack: Action, ally: Combatant) -> bool:
    """Areas aren't covered, and nobody covers itself or against itself."""
    ground, reach = world.ground, defence.ability.range
    return (
        defence.ability.covers
        and defence.target == ally.id
        and defence.user not in (ally.id, attack.user)
        and attack.ability.radius is None
        and not world.fighters[defence.user].unable
        and (
            reach is None
            or within(abs(ground.position(ally.id) - ground.position(defence.user)), reach)
        )
    )


def evasion(stroke: Stroke, guard: Guard, check: AttackCheck, rules: Rules) -> Tally:
    if not guard.defended:
        return NOTHING
    with stroke.target.inventory.counting(guard.by.ability.consumes if guard.by else ()):
        own = _against(stroke, guard.by, check, rules)
    return add(own, [("ruling", stroke.action.ruling.evasion, None)])


def _against(stroke: Stroke, defence: Action | None, check: AttackCheck, rules: Rules) -> Tally:
    target = stroke.target
    if defence is not None and (against := defence.ability.defence.against) is not None:
        read = partial(target.read, spent=defence.spent)
        return worked(against, "defence", read, stroke.cup("against"), name=defence.step.use)
    if check.against is not None:
        return stroke.amount(check.against, "against", "check")
    if not rules.armour_penalty:
        return target.stat("evasion")
    penalty = round_down(max(0, target.stat("armour").total) * rules.armour_penalty)
    return add(target.stat("evasion"), [("armour", -penalty, None)])
