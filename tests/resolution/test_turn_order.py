"""Where posts come in turn order: each turn's time, what locks, and a changed setting."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from apps.common.errors import RefusedError
from apps.posts.services.actions import Order, post_orders
from apps.posts.services.content import Content
from apps.resolution.services.closing import reopen_round
from apps.scenes.models import Round
from apps.scenes.services import fights, roster
from tests.factories import MemberFactory
from tests.fights import make_duel
from tests.resolution.deadlines import told


@pytest.fixture
def duel(db):
    return make_duel("turns", posts_in_turn=True, deadline_hours=4, deadline_policy="close")


def test_each_turn_has_its_own_time_and_reminder(duel, sweep_at):
    sweep_at(3.5)
    assert told("reminder") == [duel.ada.controller]
    duel.post(duel.ada)
    assert duel.round.deadline == timezone.now() + timedelta(hours=4)
    sweep_at(6.4)
    assert (told("reminder"), duel.round.is_open) == ([], True)
    sweep_at(6.5)
    assert told("reminder") == [duel.bo.controller]


def test_a_turn_that_runs_out_passes_on_and_the_last_closes_the_round(duel, sweep_at, client_of):
    sweep_at(5)
    assert duel.round.is_open
    assert (told("out_of_time"), told("your_move")) == ([duel.ada.controller], [duel.bo.controller])
    page = client_of(duel.bo.controller).get(duel.scene.get_absolute_url()).text
    assert "Turn: Bo" in page
    assert "Out of time: Ada" in page
    sweep_at(9)
    assert (duel.round.is_closed, told("deadline")) == (True, [duel.master])

    reopen_round(duel.scene, duel.master, round_number=1)
    sweep_at(10)
    assert (duel.round.is_open, told("your_move")) == (True, [duel.ada.controller])


@pytest.mark.parametrize("is_answered", [False, True])
def test_one_out_of_time_can_post_until_a_later_fighter_has(duel, sweep_at, is_answered):
    sweep_at(5)
    if is_answered:
        duel.post(duel.bo)
        with pytest.raises(RefusedError, match="Your time ran out"):
            duel.post(duel.ada)
    assert duel.post(duel.ada, by=duel.master if is_answered else None).pk


def test_a_new_player_gets_the_whole_turn(duel, sweep_at):
    sweep_at(3.9)
    roster.hand_over(duel.ada, duel.master, MemberFactory(campaign=duel.campaign), round_number=1)
    sweep_at(7.8)
    assert duel.round.out_of_time == []


def test_the_deadlines_page_says_what_will_happen(duel, client_of):
    page = client_of(duel.master).get(reverse("deadline", args=[duel.scene_key]))
    assert "the turn passes on" in page.text


def test_one_players_fighters_in_a_row_share_their_time(duel, sweep_at):
    duel.add_npc("Wolf", copies=3)
    duel.post(duel.ada)
    duel.post(duel.bo)
    sweep_at(5)
    assert duel.round.is_closed


def test_a_deadline_from_before_turns_were_timed_defaults_nobody(duel, sweep_at):
    duel.post(duel.ada)
    Round.objects.update(turn="", turn_began_at=None)
    sweep_at(5)
    assert (duel.round.is_open, duel.round.out_of_time) == (True, [])


def test_a_covert_fighter_has_its_chance_without_holding_up_the_round(duel, sweep_at):
    lurker, player = duel.add_npc("Lurker", is_covert=True), MemberFactory(campaign=duel.campaign)
    roster.hand_over(lurker, duel.master, player, round_number=1)
    sweep_at(3.5)
    assert set(told("reminder")) == {duel.ada.controller, player}
    assert duel.post(lurker).pk


def order_all(duel, fighters, target):
    versions = dict(duel.round.posts.values_list("fighter", "version"))
    orders = [
        Order(
            each, Content(declaration={"steps": [duel.bolt_at(target)]}), versions.get(each.pk, 0)
        )
        for each in fighters
    ]
    return post_orders(duel.scene, duel.master, orders, round_number=1)


def test_a_groups_orders_can_change_until_another_player_answers(duel):
    duel.add_npc("Wolf", copies=2)
    wolves = list(duel.scene.fighters.filter(is_npc=True))
    order = [each.key for each in (*wolves, duel.ada, duel.bo)]
    roster.reorder(duel.scene, duel.master, order, round_number=1)
    order_all(duel, wolves, duel.ada)
    assert [post.version for post in order_all(duel, wolves, duel.bo)] == [2, 2]
    assert duel.post(wolves[0], duel.bolt_at(duel.ada)).version == 3

    duel.post(duel.ada)
    with pytest.raises(RefusedError, match="locked"):
        order_all(duel, wolves, duel.ada)


def test_players_fighters_ordered_together_do_not_lock_each_other(duel):
    wolf = duel.add_npc("Wolf")
    order_all(duel, [duel.ada, duel.bo], wolf)
    assert [post.version for post in order_all(duel, [duel.ada, duel.bo], wolf)] == [2, 2]


@pytest.mark.parametrize(
    ("has_post", "line"),
    [(True, "The new order of turns starts with the next round"), (False, "turns was changed")],
)
def test_changing_the_mode_keeps_an_order_that_was_posted_in(duel, client_of, has_post, line):
    duel.publish()
    if has_post:
        duel.post(duel.bo)
    fights.change_settings(duel.scene, duel.master, {"mode": "pve"})
    roster.adjust_fighter(duel.ada, duel.master, {"health": 5}, round_number=2)

    assert duel.round.order[0] == (duel.bo if has_post else duel.ada).key
    assert line in client_of(duel.ada.controller).get(duel.scene.get_absolute_url()).text
