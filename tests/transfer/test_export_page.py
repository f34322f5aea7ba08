import pytest
from django.urls import reverse

from apps.archive.models import Job
from apps.common.keys import new_key
from apps.home.deleting import delete_campaign
from apps.posts.services.actions import set_standing_default
from apps.posts.services.content import Content
from apps.posts.services.stories import post_chat
from apps.resolution.services.writing import save_narration
from apps.transfer import jobs
from tests.factories import CharacterFactory, SceneFactory

CHANGES = {
    "a post": lambda duel: duel.post(duel.ada),
    "a covert fighter": lambda duel: duel.add_npc("Lurker", is_covert=True),
    "table talk": lambda duel: post_chat(duel.scene, duel.master, Content("Hi"), key=new_key()),
    "narration": lambda duel: save_narration(duel.round, "Rain.", known=[]),
    "a default": lambda duel: set_standing_default(duel.ada, {"steps": [duel.bolt_at(duel.bo)]}),
    "an ability": lambda duel: duel.campaign.abilities.update(description="New."),
    "a character": lambda duel: CharacterFactory(campaign=duel.campaign),
    "a scene": lambda duel: SceneFactory(campaign=duel.campaign),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_the_page_leads_with_a_file_only_until_the_campaign_changes(change, duel, client_of):
    client, url = client_of(duel.master), reverse("campaign_export", args=[duel.campaign.key])
    client.post(url)
    client.get(duel.scene.get_absolute_url())
    assert "Download the file" in client.get(url).text

    change(duel)

    page = client.get(url).text
    assert "Download the file" not in page
    assert "Download the older file" in page
    assert "Download the file" in client.post(url, follow=True).text


def test_a_file_is_named_for_what_it_is(duel, client_of):
    client = client_of(duel.master)
    client.post(reverse("campaign_export", args=[duel.campaign.key]))
    url = reverse("campaign_export_file", args=[duel.campaign.key])
    assert client.get(url).filename.endswith(".zip")

    Job.objects.get().path.write_text("{}")  # As 0.1.0 may have left it.
    assert client.get(url).filename.endswith(".json")


def test_an_export_whose_campaign_is_deleted_midway_ends_quietly(duel, monkeypatch, caplog):
    monkeypatch.setattr(jobs, "_progress", lambda *_: lambda share: delete_campaign(duel.campaign))

    jobs.start_export(duel.campaign, duel.master.user)

    assert "no longer exists" in Job.objects.get().error
    assert caplog.records == []
