from django.urls import reverse

from apps.campaigns.models import System
from tests.factories import MasterFactory, SceneFactory
from tests.rulebook.forms import as_shown

HABITS = {"mode": "pve", "posts_in_turn": True, "shows_stats": False, "deadline_hours": 4}


def test_a_new_scene_starts_with_the_settings_of_the_campaigns_latest(db, client_of):
    master = MasterFactory(campaign__system=System.TURNS)
    SceneFactory(campaign=master.campaign, deadline_hours=48)
    SceneFactory(campaign=master.campaign, title="The ford", **HABITS)
    SceneFactory(deadline_hours=72)
    client, url = client_of(master), reverse("scene_create", args=[master.campaign.key])

    page = client.get(url)
    assert "The settings start as in “The ford”." in page.text
    assert not page.context["form"]["title"].value()
    client.post(url, as_shown(page.context["form"], title="The mill"))

    assert master.campaign.scenes.filter(title="The mill").values(*HABITS).get() == HABITS
