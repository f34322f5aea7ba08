from django.urls import reverse

from apps.accounts.models import User
from apps.campaigns.membership.hand_over import hand_over as hand_name_over
from apps.campaigns.membership.invitations import invite
from apps.campaigns.membership.members import add_name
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


def test_a_deleted_masters_links_for_masters_stop_working(duel, client_of):
    second = MasterFactory(campaign=duel.campaign)
    invite(duel.campaign, role="master", days=30)
    delete_account(client_of(second))
    assert not duel.campaign.invitations.usable().exists()


def test_a_forum_name_that_was_handed_to_an_account_goes_with_it(duel, client_of):
    name, heir = add_name(duel.campaign, "RealBob"), duel.bo.controller
    hand_over(duel.ada, duel.master, name, round_number=1)
    hand_name_over(name, heir)

    delete_account(client_of(heir))

    assert "RealBob" not in client_of(duel.master).get(duel.scene.get_absolute_url()).text
    assert not duel.campaign.members.filter(name="RealBob").exists()
