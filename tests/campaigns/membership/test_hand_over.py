import pytest
from django.urls import reverse

from apps.campaigns.membership.hand_over import hand_over as hand_name_over
from apps.campaigns.models import Member
from apps.notifications.models import Notice
from tests.campaigns.cast import fresh
from tests.factories import CharacterFactory, MemberFactory
from tests.fights import make_duel


@pytest.fixture
def name(cast):
    return MemberFactory(campaign=cast.campaign, user=None, name="Forum Bo")


def hand_over(cast, name, key):
    url = reverse("member_hand_over", args=[cast.campaign.key, name.key])
    return cast.client("master").post(url, {"to": key})


def notice(member, cause):
    return Notice.objects.create(member=member, kind="result", cause=cause, round_number=1)


def test_everything_of_the_name_becomes_the_members(cast, name):
    character = CharacterFactory(campaign=cast.campaign, owner=name)

    for _ in range(2):
        assert hand_over(cast, name, cast.player.key).status_code == 302

    assert fresh(character).owner == cast.player
    page = cast.client("master").get(reverse("members", args=[cast.campaign.key]))
    assert "Forum Bo" not in page.text
    assert hand_over(cast, name, cast.other_player.key).status_code == 409


def test_a_fight_goes_on_under_the_members_account(db):
    duel = make_duel()
    name, heir = duel.bo.controller, MemberFactory(campaign=duel.campaign)
    Member.objects.filter(pk=name.pk).update(user=None)
    post = duel.post(duel.bo, by=duel.master)

    hand_name_over(name, heir)

    assert (fresh(post).author, fresh(post).entered_by) == (heir, duel.master)
    assert duel.post(duel.bo, prose="In my own words.", by=heir).entered_by == heir


def test_a_row_that_would_clash_stays_and_the_rest_move(cast, name):
    clashing, free = notice(name, "shared"), notice(name, "own")
    notice(cast.player, "shared")

    hand_over(cast, name, cast.player.key)

    assert (fresh(clashing).member, fresh(free).member) == (name, cast.player)


def test_the_heir_is_a_writer_of_this_campaign_with_an_account(cast, name):
    for key in [cast.reader.key, cast.removed.key, cast.outsider.key, name.key, "", "\0"]:
        assert "Choose a player" in hand_over(cast, name, key).text
    assert fresh(name).handed_to is None


def test_a_member_with_an_account_is_not_handed_over(cast):
    assert "already belongs" in hand_over(cast, cast.player, cast.master.key).text
    assert fresh(cast.player).is_active
