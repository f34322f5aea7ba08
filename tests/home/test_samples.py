import pytest
from django.urls import reverse

from apps.resolution.playing import play_round
from apps.scenes.models import Scene
from tests.factories import UserFactory


@pytest.mark.parametrize("sample", ["duel", "arena", "crypt"])
def test_a_sample_waits_for_one_post_and_its_opening_is_within_the_rules(db, client, sample):
    client.force_login(UserFactory())
    for _click in range(2):
        page = client.post(reverse("sample_start"), {"sample": sample, "once": "a"}, follow=True)

    play = play_round(Scene.objects.get().current_round)

    assert not Scene.objects.get().campaign.characters.filter(portrait=None).exists()
    assert Scene.objects.get().campaign.picture
    assert Scene.objects.get().backdrop().url(720) in page.text
    assert Scene.objects.get().terrain.landmarks[0].name in page.text
    assert "Still to post: Ada<" in page.text
    assert play.outcome.problems == ()
    assert play.outcome.steps
    assert all(step.outcome != "cancelled" for step in play.outcome.steps.values())
