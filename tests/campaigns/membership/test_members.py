from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from apps.campaigns.membership import members
from apps.campaigns.models import Invitation, Member, Role
from apps.common.errors import RefusedError
from tests.campaigns.cast import EVERYONE, MASTERS, MEMBERS, STRANGERS, fresh, make_cast
from tests.factories import InvitationFactory, MasterFactory, MemberFactory


def url(name, cast, *rows):
    return reverse(name, args=[cast.campaign.key, *(row.key for row in rows)])


def test_even_a_public_campaign_lists_its_members_only_to_them(db):
    cast = make_cast(is_public=True)
    cast.assert_readable_only_by(MEMBERS, url("members", cast), cast.reader.name)


def test_only_masters_see_the_links(cast):
    token = InvitationFactory(campaign=cast.campaign).token
    seen = {role for role in MEMBERS if token in cast.client(role).get(url("members", cast)).text}
    assert seen == MASTERS


def test_only_masters_manage(cast):
    name = MemberFactory(campaign=cast.campaign, user=None)
    invitation = InvitationFactory(campaign=cast.campaign)
    before = list(Member.objects.order_by("pk").values()), list(Invitation.objects.values())

    for address, data in [
        (url("member_role", cast, cast.player), {"role": "master"}),
        (url("member_remove", cast, cast.reader), {}),
        (url("member_hand_over", cast, name), {"to": cast.player.key}),
        (url("member_add", cast), {"name": "Bo"}),
        (url("invitation_create", cast), {"invite-role": "master", "invite-days": 7}),
        (url("invitation_revoke", cast, invitation), {}),
    ]:
        cast.assert_turned_away(EVERYONE - MASTERS, "post", address, data)
    cast.assert_turned_away(STRANGERS, "post", url("campaign_leave", cast))

    assert (
        list(Member.objects.order_by("pk").values()),
        list(Invitation.objects.values()),
    ) == before


def test_another_campaigns_rows_are_out_of_reach(cast):
    for address in [
        url("member_role", cast, cast.outsider),
        url("member_remove", cast, cast.outsider),
        url("invitation_revoke", cast, InvitationFactory()),
    ]:
        cast.assert_turned_away(MASTERS, "post", address, {"role": "reader"})


def test_a_master_can_step_down_once_there_is_another(cast):
    client = cast.client("master")
    link = InvitationFactory(campaign=cast.campaign, role=Role.MASTER)

    client.post(url("member_role", cast, cast.player), {"role": "master"})
    client.post(url("member_role", cast, cast.master), {"role": "reader"})

    assert (fresh(cast.player).role, fresh(cast.master).role) == ("master", "reader")
    assert fresh(link).revoked_at is not None


def test_the_last_master_stays(cast):
    MasterFactory(campaign=cast.campaign, user=None)
    for address in [
        url("campaign_leave", cast),
        url("member_remove", cast, cast.master),
        url("member_role", cast, cast.master),
    ]:
        assert "needs a master" in cast.client("master").post(address, {"role": "player"}).text
    assert cast.campaign.members.acting_masters().get() == cast.master


def test_of_two_masters_leaving_at_once_one_stays(transactional_db):
    first = MasterFactory()
    second, start = MasterFactory(campaign=first.campaign), Barrier(2)

    def has_left(master):
        start.wait()
        try:
            members.leave(master)
        except RefusedError:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(has_left, [first, second])) == [False, True]
    assert first.campaign.members.acting_masters().count() == 1


def test_leaving_and_being_removed_both_shut_the_door(cast):
    cast.client("player").post(url("campaign_leave", cast))
    for _ in range(2):
        assert (
            cast.client("master").post(url("member_remove", cast, cast.reader)).status_code == 302
        )

    cast.assert_turned_away({"player", "reader"}, "get", url("members", cast))


@pytest.mark.parametrize("role", ["", "king", "\0", "master"])
def test_a_name_alone_gets_no_unknown_role_and_no_mastery(cast, role):
    name = MemberFactory(campaign=cast.campaign, user=None)
    response = cast.client("master").post(url("member_role", cast, name), {"role": role})
    assert (response.status_code, fresh(name).role) == (409, "player")


def test_a_name_is_added_once(cast):
    client, address = cast.client("master"), url("member_add", cast)
    for _ in range(2):
        assert client.post(address, {"name": "Пётр", "once": "a"}).status_code == 302

    again = client.post(address, {"name": "петр", "once": "b"})

    assert "already in the campaign" in again.text
    assert 'value="петр"' in again.text
    assert cast.campaign.members.get(user=None).role == "player"


def test_absences_show_until_they_are_over(cast):
    today = timezone.localdate()
    for days, shown in [(0, True), (-1, False)]:
        cast.player.user.away_until = today + timedelta(days=days)
        cast.player.user.save()
        assert ("away until" in cast.client("reader").get(url("members", cast)).text) == shown


def test_the_page_takes_as_many_queries_for_many(cast, django_assert_num_queries):
    client = cast.client("master")
    with CaptureQueriesContext(connection) as few:
        client.get(url("members", cast))
    count = len(few)
    MemberFactory.create_batch(4, campaign=cast.campaign)
    InvitationFactory.create_batch(3, campaign=cast.campaign)
    with django_assert_num_queries(count):
        client.get(url("members", cast))
