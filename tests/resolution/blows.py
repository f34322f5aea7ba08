"""Closed rounds in which Ada's one action strikes several blows."""

from apps.scenes.services.roster import pull_edits
from tests.factories import AbilityFactory

STEP = "s"


def strike(duel, *, by=None, at=None, step=(), **spec):
    """Each blow hits for 4, unless the `spec` says otherwise."""
    spec = {"kind": "attack", "cost": 1, "time": 0.5, "damage": 4, **spec}
    ability = AbilityFactory(campaign=duel.campaign, name="Flurry", spec=spec, is_common=True)
    pull_edits(duel.scene, duel.master, round_number=1)
    declared = {"id": STEP, "use": ability.key, "target": (at or duel.bo).key, **dict(step)}
    duel.post(by or duel.ada, declared)
    duel.close()


def damage_of(desk, step=STEP):
    return [blow.damage.total if blow.damage else None for blow in desk.board.play.blows[step]]
