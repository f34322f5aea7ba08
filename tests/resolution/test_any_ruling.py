"""Whatever a master puts in the ruling forms, the desk goes on working."""

import random

import pytest
from django import forms

from apps.campaigns.starter import install_starter_library
from apps.common.fields import NumberField
from apps.resolution.desk.tools import undoing
from tests.factories import CampaignFactory
from tests.fights import make_duel
from tests.resolution.desks import as_drawn

ROUNDS_OF_RULINGS = 2


def any_value(field, chance):
    if isinstance(field, NumberField):
        return chance.choice([field.least, field.most, 1, 2, ""])
    if isinstance(field, forms.ChoiceField):
        return chance.choice(field.choices)[0]
    return chance.choice(["on", ""]) if isinstance(field, forms.BooleanField) else ""


def declare(duel, system):
    """Gives the addresses of the forms that rule on it all."""
    rat = duel.add_npc("Rat", is_covert=True)
    bolt = duel.bolt_at(duel.bo) | {"id": "bolt"}
    own = {"id": "own", "use": "wait", "seconds": 1}
    shield = [{"id": "shield", "use": duel.shield.key}]
    paths = ["steps/bolt", "steps/own", "steps/song", "ability/bolt", "ability/song"]
    if system == "timeline":
        when = {"event": "other", "text": "A bell"}
        duel.post(duel.bo, responses=[{"id": "guard", "when": when, "steps": shield}])
        paths += ["round", "responses/guard", "steps/shield"]
    else:
        own = {"id": "own", "use": "walk", "toward": duel.bo.key}
    duel.post(duel.ada, bolt, own, {"id": "song", "use": "other", "text": "A song"})
    return [f"rule/{path}/" for path in [*paths, f"fighters/{rat.key}", f"fighters/{duel.bo.key}"]]


@pytest.mark.parametrize("system", ["timeline", "turns"])
def test_any_ruling_can_be_shown_undone_and_published(db, open_desk, system):
    campaign = CampaignFactory(system=system)
    install_starter_library(campaign)
    duel, chance = make_duel(campaign=campaign, mode="pve"), random.Random(system)
    paths = declare(duel, system)
    duel.close()
    desk = open_desk(duel)

    for path in paths * ROUNDS_OF_RULINGS:
        form = desk.get(path).context["form"]
        names = chance.sample(list(form.fields), min(6, len(form.fields)))
        typed = {name: any_value(form.fields[name], chance) for name in names}
        answer = desk.post(path, **as_drawn(form) | {k: v for k, v in typed.items() if v != ""})
        assert answer.status_code == 200
        assert "Reload the desk" not in answer.content.decode(), (path, typed)

    page = open_desk(duel).page.content.decode()
    rulings = list(duel.round.rulings.all())
    assert len(rulings) > len(paths)
    assert [each.place for each in rulings if f'"{undoing(each)}"' not in page] == []
    assert desk.publish().has_header("HX-Redirect")
    assert open_desk(duel).page.status_code == 200
