"""After any change, those whose move it is have a call, and nobody else has."""

import pytest
from django.urls import reverse

from apps.accounts.models import User
from apps.campaigns.membership import members
from apps.campaigns.membership.hand_over import hand_over
from apps.common.background import Lane, run_sweeps
from apps.home.agenda import agenda
from apps.notifications.models import Notice
from apps.notifications.models.notice import CALLS_TO_ACT
from apps.notifications.services import mark_read
from apps.resolution.desk.posts import absences
from apps.resolution.models import Scope
from apps.resolution.playing import play_round
from apps.resolution.services.closing import reopen_round, send_back
from apps.resolution.services.publishing import correct, manuscript_of
from apps.scenes.services import fights, roster
from apps.scenes.services.locking import changing
from tests.factories import ConditionFactory, MasterFactory, MemberFactory
from tests.fights import make_duel

pytestmark = pytest.mark.django_db


def news(member):
    calls = member.notices.filter(read_at=None, kind__in=CALLS_TO_ACT)
    return list(calls.order_by("pk").values_list("kind", flat=True))


def read_everything():
    mark_read(Notice.objects.all())


def test_a_call_lasts_until_the_post_and_is_made_once(duel):
    ada, bo = duel.ada.controller, duel.bo.controller
    read_everything()
    duel.post(duel.ada)
    assert not ada.notices.exists()
    assert (bo.notices.count(), news(bo)) == (1, [])


def test_resuming_tells_those_still_to_post(duel):
    duel.post(duel.ada)
    fights.end_fight(duel.scene, duel.master)
    assert not Notice.objects.exists()
    fights.resume_scene(duel.scene, duel.master)
    assert (news(duel.ada.controller), news(duel.bo.controller)) == ([], ["your_move"])


def test_closing_and_reopening_pass_the_move_to_and_fro(duel):
    other_master, bo = MasterFactory(campaign=duel.campaign), duel.bo.controller
    read_everything()
    duel.close()
    assert (news(bo), news(duel.master), news(other_master)) == ([], [], ["closed"])
    reopen_round(duel.scene, duel.master, round_number=1)
    assert (news(bo), news(other_master)) == (["your_move"], [])


def test_a_hand_over_moves_the_call_each_time(duel):
    bo, heir = duel.bo.controller, MemberFactory(campaign=duel.campaign)
    read_everything()
    roster.hand_over(duel.bo, duel.master, heir, round_number=1)
    assert (news(bo), news(heir)) == ([], ["your_move"])
    roster.hand_over(duel.bo, duel.master, bo, round_number=1)
    assert (news(bo), news(heir)) == (["your_move"], [])


def test_handing_over_a_name_calls_its_heir(duel):
    name, heir = members.add_name(duel.campaign, "Forumite"), MemberFactory(campaign=duel.campaign)
    roster.hand_over(duel.bo, duel.master, name, round_number=1)
    hand_over(name, heir)
    assert news(heir) == ["your_move"]
    assert not duel.master.notices.exists()


@pytest.mark.parametrize("change", [members.leave, lambda bo: members.change_role(bo, "reader")])
def test_a_player_who_can_no_longer_post_leaves_the_move_to_the_master(duel, change):
    change(duel.bo.controller)
    assert (news(duel.bo.controller), news(duel.master)) == ([], ["your_move"])


def test_removing_the_last_one_awaited_calls_the_other_masters(duel):
    other_master = MasterFactory(campaign=duel.campaign)
    duel.post(duel.ada)
    roster.remove_fighter(duel.bo, duel.master, "fled", round_number=1)
    assert (news(duel.bo.controller), news(other_master)) == ([], ["all_posted"])


def test_the_master_is_told_when_only_their_own_fighters_are_left(duel):
    duel.add_npc("Wolf")
    duel.post(duel.ada)
    assert news(duel.master) == []
    duel.post(duel.bo)
    assert news(duel.master) == ["only_yours"]


def test_a_correction_that_changes_the_turn_moves_the_call():
    duel = make_duel("turns", posts_in_turn=True, turn_order="fixed")
    duel.publish()
    played = duel.scene.rounds.get(number=1)
    played.rulings.create(
        scope=Scope.FIGHTERS, subject=duel.ada.key, key="after.health", value=0, made_by=duel.master
    )
    written = manuscript_of(played).version
    correct(played, duel.master, "A trap", version=played.version, manuscript_version=written)
    assert (news(duel.ada.controller), news(duel.bo.controller)) == ([], ["your_move"])


def test_a_post_sent_back_is_a_call_until_it_is_sent_again(duel):
    duel.post(duel.ada)
    duel.close()
    send_back(duel.ada, duel.master, "Which door?", round_number=1)
    assert news(duel.ada.controller) == ["sent_back"]
    duel.post(duel.ada, prose="The left one.")
    assert (news(duel.ada.controller), news(duel.master)) == ([], ["closed"])


def test_a_service_need_only_hold_the_lock(duel):
    heir = MemberFactory(campaign=duel.campaign)
    with changing(duel.scene) as scene:
        scene.fighters.update(controller=heir)
    assert (news(duel.ada.controller), news(heir)) == ([], ["your_move"])


def test_late_mail_asks_for_no_move_that_is_over(settings, mailoutbox):
    settings.MAIL_IS_SET_UP = True
    duel = make_duel()
    User.objects.update(email="someone@example.org", wants_email=True)
    User.objects.filter(pk=duel.bo.controller.user_id).update(email="bo@example.org")
    duel.post(duel.ada)
    run_sweeps(Lane.MAIL)
    assert [letter.to for letter in mailoutbox] == [["bo@example.org"]]


@pytest.mark.parametrize("posts_in_turn", [False, True])
def test_a_covert_fighter_changes_nothing_in_the_players_notices(posts_in_turn):
    duel = make_duel("turns", posts_in_turn=posts_in_turn, deadline_hours=4)

    def traces():
        return list(Notice.objects.exclude(member=duel.master).values()), duel.round.deadline

    before = traces()
    lurker = duel.add_npc("Lurker", is_covert=True)
    order = [lurker.key, duel.ada.key, duel.bo.key]
    roster.reorder(duel.scene, duel.master, order, round_number=1)
    assert traces() == before
    duel.post(lurker)
    send_back(lurker, duel.master, "Quieter.", round_number=1)
    assert traces() == before


@pytest.mark.parametrize("is_down", [True, False])
def test_the_unable_are_neither_called_nor_missed(duel, is_down):
    asleep = ConditionFactory(campaign=duel.campaign, spec={"incapacitates": True})
    roster.pull_edits(duel.scene, duel.master, round_number=1)
    duel.scene.fighters.update(standing_default={"steps": [duel.bolt_at(duel.ada)]})
    changes = {"health": 0} if is_down else {"conditions": {asleep.key: 3}}
    roster.adjust_fighter(duel.bo, duel.master, changes, round_number=1)
    duel.post(duel.ada)

    assert (news(duel.bo.controller), news(duel.master)) == ([], ["all_posted"])
    assert not agenda([duel.bo.controller])[0].is_own_move
    assert absences(play_round(duel.round)) == []
    result = duel.publish()
    assert result.next_up == [duel.ada.key]
    assert not any("no post" in line["text"] for line in result.account)


def test_a_resumed_fight_proposes_whoever_is_left_now(duel, client_of):
    fights.end_fight(duel.scene, duel.master, winner="Ada")
    fights.resume_scene(duel.scene, duel.master)
    roster.remove_fighter(duel.ada, duel.master, "fled", round_number=1)
    page = client_of(duel.master).get(reverse("fight_end", args=[duel.scene_key]))
    assert page.context["form"].initial["winner"] == "Bo"
