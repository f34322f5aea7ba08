from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from apps.accounts.models import User
from apps.campaigns.membership import invitations, members
from apps.campaigns.models import Role
from tests.campaigns.cast import fresh
from tests.factories import PASSWORD, InvitationFactory

NEWCOMER = {"username": "Ада", "password1": PASSWORD}


@pytest.fixture
def link(cast):
    return InvitationFactory(campaign=cast.campaign)


def test_a_link_is_made_once_and_revoked(cast):
    client, key = cast.client("master"), cast.campaign.key
    for _ in range(2):
        typed = {"invite-role": "reader", "invite-days": 1, "invite-once": "a"}
        client.post(reverse("invitation_create", args=[key]), typed)

    link = cast.campaign.invitations.get()
    assert link.role == "reader"
    assert round((link.expires_at - link.created_at) / timedelta(hours=1)) == 24

    client.post(reverse("invitation_revoke", args=[key, link.key]))
    assert link.token not in client.get(reverse("members", args=[key])).text


def test_a_bad_term_makes_no_link(cast):
    url = reverse("invitation_create", args=[cast.campaign.key])
    response = cast.client("master").post(url, {"invite-role": "player", "invite-days": "NaN"})
    assert "Select a valid choice" in response.text
    assert not cast.campaign.invitations.exists()


def test_only_a_post_joins_and_only_once(cast, link):
    client, joined = cast.client("outsider"), cast.campaign.members.filter(user=cast.outsider.user)

    assert "Join the campaign" in client.get(link.get_absolute_url()).text
    assert not joined.exists()
    for _ in range(2):
        assert client.post(link.get_absolute_url())["Location"] == cast.campaign.get_absolute_url()

    assert joined.get().role == "player"


def test_members_keep_their_role(cast, link):
    for role in ["master", "reader"]:
        cast.client(role).post(link.get_absolute_url())
        assert invitations.accept(link, getattr(cast, role).user).role == role


@pytest.mark.parametrize("field", ["expires_at", "revoked_at"])
def test_a_dead_link_tells_nothing_and_admits_nobody(cast, field):
    link = InvitationFactory(campaign=cast.campaign, **{field: timezone.now()})

    response = cast.client("outsider").post(link.get_absolute_url())

    assert response.status_code == 404
    assert cast.campaign.name not in response.text
    assert not cast.campaign.members.filter(user=cast.outsider.user).exists()


def test_the_removed_need_a_newer_link_and_those_who_left_do_not(cast, link):
    members.remove(cast.player)
    members.leave(cast.reader)

    for role in ["player", "reader"]:
        cast.client(role).post(link.get_absolute_url())
    assert (fresh(cast.player).is_active, fresh(cast.reader).is_active) == (False, True)

    newer = InvitationFactory(campaign=cast.campaign, role=Role.READER)
    cast.client("player").post(newer.get_absolute_url())
    assert (fresh(cast.player).is_active, fresh(cast.player).role) == (True, "reader")


def test_a_link_opens_limited_sign_up_and_brings_the_newcomer_back(client, link, settings):
    settings.SIGN_UP = "invited"
    address = link.get_absolute_url()
    sign_up = f"{reverse('account_signup')}?next={address}"
    assert "by invitation" in client.post(sign_up, NEWCOMER).text

    assert sign_up in client.get(address).text

    assert client.post(sign_up, NEWCOMER)["Location"] == address


def test_revoking_closes_sign_up_again(client, link, settings):
    settings.SIGN_UP = "invited"
    client.get(link.get_absolute_url())
    invitations.revoke(link)

    client.post(reverse("account_signup"), NEWCOMER)

    assert not User.objects.filter(username="Ада").exists()
