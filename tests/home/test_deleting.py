from django.urls import reverse

from apps.accounts.models import User
from apps.campaigns.models import Campaign
from apps.posts.models import Post
from apps.scenes.services.roster import hand_over
from tests.factories import PASSWORD, MasterFactory


def delete_account(client, password=PASSWORD):
    return client.post(reverse("account_delete"), {"password": password})


def test_a_fight_stays_readable_under_the_characters_name(duel, client_of):
    player = duel.ada.controller
    hand_over(duel.bo, duel.master, player, round_number=1)
    duel.post(duel.ada, duel.bolt_at(duel.bo), prose="I was here.")
    duel.publish()

    delete_account(client_of(player))

    page = client_of(duel.master).get(duel.scene.get_absolute_url()).text
    assert not User.objects.filter(pk=player.user_id).exists()
    assert "I was here." in page
    assert "Ada" in page
    assert f"{player.name}<" not in page


def test_deleting_an_account_needs_its_password(duel, client_of):
    response = delete_account(client_of(duel.ada.controller), "a guess")
    assert "That is not your password." in response.text
    assert User.objects.count() == 3


def test_players_are_not_left_without_a_master(duel, client_of):
    assert "You are the only master of" in delete_account(client_of(duel.master)).text
    assert User.objects.count() == 3


def test_a_campaign_of_ones_own_goes_with_the_account(db, client_of):
    delete_account(client_of(MasterFactory()))
    assert not Campaign.objects.exists()
    assert not User.objects.exists()


def test_deleting_a_campaign_asks_for_its_name(duel, client_of):
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.post(duel.ada, prose="Edited.")
    duel.publish()
    client, url = client_of(duel.master), reverse("campaign_delete", args=[duel.campaign.key])

    assert "That is not the campaign’s name." in client.post(url, {"name": "yes"}).text
    assert Campaign.objects.exists()

    client.post(url, {"name": duel.campaign.name.upper()})
    assert not Campaign.objects.exists()
    assert not Post.objects.exists()
