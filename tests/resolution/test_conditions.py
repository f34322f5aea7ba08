"""A master's change to one condition leaves the others alone."""

import pytest
from django.urls import reverse

from apps.scenes.services.roster import adjust_fighter, pull_edits
from tests.factories import ConditionFactory
from tests.resolution.desks import as_drawn


@pytest.fixture
def keys(duel):
    conditions = [
        ConditionFactory(campaign=duel.campaign, name=name, spec={}) for name in ("Poison", "Bless")
    ]
    pull_edits(duel.scene, duel.master, round_number=1)
    return [each.key for each in conditions]


def held(duel):
    return duel.round.opening[duel.bo.key]["conditions"]


def test_two_open_forms_between_rounds(duel, keys, client_of):
    poison, bless = keys
    adjust_fighter(duel.bo, duel.master, {"conditions": {poison: 3}}, round_number=1)
    master, url = client_of(duel.master), reverse("fighter", args=[duel.scene_key, duel.bo.key])
    form = as_drawn(master.get(url).context["state"])

    master.post(url, form | {f"has_{bless}": "on"})
    master.post(url, form | {f"has_{poison}": ""})

    assert held(duel) == {bless: None}
    thread = master.get(duel.scene.get_absolute_url()).text
    assert "Bo: conditions given: Bless" in thread
    assert "Bo: conditions lifted: Poison" in thread


def test_two_open_forms_at_the_desk(duel, keys, open_desk):
    desk, path = open_desk(duel), f"rule/fighters/{duel.bo.key}/"
    form = as_drawn(desk.get(path).context["form"])
    for key, rounds in zip(keys, (2, 3), strict=True):
        desk.post(path, **form | {f"has-{key}": "on", f"rounds-{key}": rounds})
    assert desk.closing(duel.bo)["conditions"] == dict(zip(keys, (2, 3), strict=True))


def test_a_correction_reaches_the_conditions_that_were_not_adjusted(duel, keys, open_desk):
    poison, bless = keys
    path = f"rule/fighters/{duel.bo.key}/"
    open_desk(duel).submit(path, **{f"has-{poison}": "on"})
    duel.publish()
    adjust_fighter(duel.bo, duel.master, {"conditions": {bless: 2}}, round_number=2)
    assert held(duel) == {poison: None, bless: 2}

    desk = open_desk(duel, correcting=1)
    desk.submit(path, **{f"has-{poison}": ""})
    desk.publish(correction_reason="No poison after all.")

    assert held(duel) == {bless: 2}
