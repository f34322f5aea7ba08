import pytest
from django.urls import reverse

from apps.campaigns.starter import STARTING_POINTS
from apps.home.samples.scripts import SCRIPTS
from apps.resolution.playing import play_round
from apps.scenes.models import Scene
from tests.factories import UserFactory


def test_every_starting_point_has_a_sample():
    assert {script.starting_point for script in SCRIPTS.values()} == set(STARTING_POINTS)


@pytest.mark.parametrize("sample", SCRIPTS)
def test_a_sample_waits_for_its_hero_and_its_opening_is_within_the_rules(db, client, sample):
    client.force_login(UserFactory())
    for _click in range(2):
        page = client.post(reverse("sample_start"), {"sample": sample, "once": "a"}, follow=True)

    scene, script = Scene.objects.get(), SCRIPTS[sample]
    play = play_round(scene.current_round)

    assert not scene.campaign.characters.filter(portrait=None).exists()
    assert scene.campaign.picture
    if script.ground:
        assert scene.backdrop().url(720) in page.text
        assert scene.terrain.landmarks[0].name in page.text
    waited_for = ", ".join(str(role.name) for role in script.roles if not role.prose)
    assert f"Still to post: {waited_for}<" in page.text
    assert play.outcome.problems == ()
    assert len(play.outcome.steps) == sum(
        len(each.opens_with) * each.copies for each in script.roles
    )
    assert all(step.outcome != "cancelled" for step in play.outcome.steps.values())
