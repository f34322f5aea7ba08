"""Every form that names something, sent with a key from another campaign."""

import re

from tests.guards.samples import has_message
from tests.guards.visiting import undone


def test_another_campaigns_keys_are_refused(world, samples, visitors):
    swaps = _foreign_keys(world)
    faults, tried = [], set()
    for sample in samples:
        for name, foreign in _keyed_fields(sample, swaps):
            with undone():
                answer = sample.send(visitors, {name: foreign})
            tried.add(foreign)
            if sample.is_taken(answer) or not has_message(answer):
                faults.append(f"{sample}: {answer} for {name}")

    assert faults == []
    assert tried == set(swaps.values())


def _foreign_keys(world):
    """For each key of the campaign's, one of the same kind from the other campaign."""
    ours, theirs = world.campaign, world.foreign.campaign
    theirs.stats.create(name="Fate")
    theirs.items.create(name="Lamp")
    swaps = {
        each.key: world.foreign.ada.key for duel in world.fights for each in (duel.ada, duel.bo)
    }
    for kind in ("characters", "abilities", "conditions", "items", "stats", "members"):
        foreign = getattr(theirs, kind).first().key
        swaps |= dict.fromkeys(getattr(ours, kind).values_list("key", flat=True), foreign)
    return swaps


def _keyed_fields(sample, swaps):
    """Of rows that are alike but for their number, the first stands for all."""
    form = sample.form
    offered = {name: [value] for name, value in form.values.items()} | form.offered
    for name, values in offered.items():
        if not re.search(r"^initial-|_[1-9]_|_[2-9]$", name):
            own = [each for each in values if isinstance(each, str) and each in swaps]
            yield from ((name, swaps[key]) for key in own[:1])
