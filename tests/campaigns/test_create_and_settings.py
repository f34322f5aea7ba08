import pytest
from django.urls import reverse

from apps.campaigns.models import Campaign
from apps.campaigns.services import create_campaign
from tests.campaigns.cast import EVERYONE, MASTERS, fresh, make_cast
from tests.factories import MemberFactory, UserFactory

pytestmark = pytest.mark.django_db

CREATE = "/new-campaign/"
TYPED = {"name": "Мост", "system": "turns", "language": "ru", "description": "A long tale"}


def test_the_creator_is_master_of_one_private_campaign_with_a_library(client):
    user = UserFactory()
    client.force_login(user)

    answers = [client.post(CREATE, TYPED | {"once": "token"}) for _ in range(2)]

    campaign = Campaign.objects.get()
    assert {answer["Location"] for answer in answers} == {campaign.get_absolute_url()}
    assert (campaign.name, campaign.system, campaign.is_public) == ("Мост", "turns", False)
    assert campaign.members.acting_masters().get().user == user
    assert campaign.abilities.exists()


def test_another_users_key_is_no_way_into_their_campaign():
    player = MemberFactory()

    master = create_campaign(player.user, **TYPED, key=player.campaign.key)

    assert master.campaign != player.campaign
    assert not fresh(player).is_master


def test_creating_needs_an_account_and_offers_its_language(client):
    assert client.post(CREATE, TYPED)["Location"].startswith("/accounts/login/")
    client.force_login(UserFactory(language="it"))
    assert '<option value="it" selected>' in client.get(CREATE).text


@pytest.mark.parametrize(
    "bad", [{"name": ""}, {"name": "x" * 121}, {"name": "\0"}, {"system": "x"}]
)
def test_bad_input_comes_back_with_the_text(client, bad):
    client.force_login(UserFactory())

    response = client.post(CREATE, TYPED | bad)

    assert response.context["form"].errors.keys() == bad.keys()
    assert "A long tale" in response.text
    assert not Campaign.objects.exists()


def test_only_masters_see_and_change_the_settings():
    cast = make_cast(is_public=True, options={"min_length": 5})
    url = reverse("campaign_settings", args=[cast.campaign.key])
    cast.assert_readable_only_by(MASTERS, url, "Save the settings")
    cast.assert_turned_away(EVERYONE - MASTERS, "post", url, TYPED | {"version": 1})
    assert fresh(cast.campaign).version == 1

    for _ in range(2):
        assert cast.client("master").post(url, TYPED | {"version": 1}).status_code == 302

    campaign = fresh(cast.campaign)
    assert (campaign.name, campaign.is_public, campaign.version) == ("Мост", False, 2)
    assert campaign.options == {"min_length": 5}


@pytest.mark.parametrize(
    ("system", "ticked", "added"),
    [("turns", "on", True), ("turns", "", False), ("timeline", "on", False)],
)
def test_a_new_system_offers_its_starter_library(system, ticked, added):
    cast = make_cast()
    typed = TYPED | {"version": 1, "system": system, "add_starter_library": ticked}

    cast.client("master").post(reverse("campaign_settings", args=[cast.campaign.key]), typed)

    assert fresh(cast.campaign).system == system
    assert cast.campaign.abilities.exists() == added


def test_stale_settings_are_refused_once_and_can_then_be_saved():
    cast = make_cast(name="Old", version=2)
    url = reverse("campaign_settings", args=[cast.campaign.key])

    response = cast.client("master").post(url, TYPED | {"version": 1})

    assert "Someone changed this" in response.text
    assert "A long tale" in response.text
    assert 'name="version" value="2"' in response.text
    assert fresh(cast.campaign).name == "Old"
