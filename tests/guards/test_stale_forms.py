"""Every form, sent after the campaign has moved on."""

import pytest

from apps.campaigns.models import Campaign
from apps.characters.models import Character
from apps.scenes.models import Departure
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import end_fight, start_fight
from apps.scenes.services.roster import remove_fighter
from tests.guards.judging import faults_in
from tests.guards.visiting import undone


def publish_and_edit(world):
    for duel in (world.fight, world.sealed):
        duel.publish()
    remove_fighter(world.fight.ada, world.fight.master, Departure.FLED, round_number=4)
    sheets = world.fight.ada.character, world.fight.bo.character
    story = world.campaign.scenes.get(key=world.story_key)
    start_fight(story, world.fight.master, [Entrant(each, "none", (0, 0)) for each in sheets])
    Campaign.objects.update(version=9, options={"short_slots": 3})
    Character.objects.update(version=9)
    world.campaign.abilities.update(description="Changed meanwhile.")
    world.campaign.conditions.update(description="Changed meanwhile.")


def end_every_fight(world):
    for scene in world.campaign.scenes.exclude(key=world.finished.scene_key):
        end_fight(scene, world.fight.master, summary="", winner="")


@pytest.mark.parametrize("move_on", [publish_and_edit, end_every_fight])
def test_a_stale_form(world, samples, visitors, move_on):
    move_on(world)

    faults, refused = [], set()
    for sample in samples:
        if sample.url.startswith(("/scenes/", "/campaigns/")):
            with undone():
                answer = sample.send(visitors)
            typed = {name: sample.form.values[name] for name in sample.form.typed}
            words = {name: text for name, text in typed.items() if " " in text}
            faults += faults_in(sample, answer, words)
            refused |= set() if sample.is_taken(answer) else {sample.name}

    assert faults == []
    assert {"action_write", "desk_ruling", "fighter", "deadline", "round_close"} <= refused
