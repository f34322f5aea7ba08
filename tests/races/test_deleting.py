"""Deleting a campaign while others write in it: the deletion succeeds, and they are told."""

from functools import partial

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from apps.campaigns.models import Campaign
from apps.home.deleting import delete_campaign
from apps.posts.services.drafts import Hold, save_draft
from tests.posts.composer.forms import action_url, one_action
from tests.races.interleaving import interleaver

PROSE = "An hour of writing."


@pytest.fixture(params=["post", "first_draft", "draft", "read_mark", "export", "new_scene"])
def write(request, duel, client_of):
    player, master = client_of(duel.ada.controller), client_of(duel.master)
    action = one_action(duel, duel.bolt.key, target=duel.bo.key, prose=PROSE)
    scene = {"title": "Next", "mode": "pvp", "turn_order": "usual", "deadline_policy": "tell"}
    if request.param == "draft":
        save_draft(Hold(duel.scene, duel.ada.controller, duel.ada.key), {"prose": ["An hour"]})
    saving = (player, action_url(duel, duel.ada), action | {"do": "save", "draft_version": 1})
    client, url, form = {
        "post": (player, action_url(duel, duel.ada), action),
        "first_draft": saving,
        "draft": saving,
        "read_mark": (
            player,
            reverse("scene_read", args=[duel.scene_key]),
            {"until": timezone.now().isoformat()},
        ),
        "export": (master, reverse("campaign_export", args=[duel.campaign.key]), {}),
        "new_scene": (master, reverse("scene_create", args=[duel.campaign.key]), scene),
    }[request.param]
    return partial(client.post, url, form)


@pytest.fixture
def delete(duel):
    def delete():
        delete_campaign(Campaign.objects.get(pk=duel.campaign.pk))
        return not Campaign.objects.exists()

    return delete


def test_a_deletion_in_the_middle_of_a_write(write, delete, caplog):
    with interleaver() as racing:
        tries = list(racing.tries(write, delete))

    assert all(is_gone for _gap, _response, is_gone in tries)
    refusals = [response for _gap, response, _gone in tries if response.status_code == 409]
    assert refusals
    for response in refusals:
        assert "This campaign has just been deleted." in response.text
        assert response.wsgi_request.POST.get("prose", "") in response.text
    assert "Traceback" not in caplog.text


@pytest.mark.skipif(connection.vendor == "sqlite", reason="its one writer can't be interrupted")
def test_a_write_in_the_middle_of_a_deletion(write, delete, caplog):
    with interleaver() as racing:
        for gap, is_gone, response in racing.tries(delete, write, step=5):
            assert is_gone, gap
            assert response.status_code < 500, gap
    assert "Traceback" not in caplog.text
