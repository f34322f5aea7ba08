"""In turn order, one who is attacked after posting is called to defend."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from apps.common.errors import RefusedError
from apps.home.agenda import agenda
from apps.resolution.playing import play_round
from apps.scenes.services import roster
from tests.fights import make_duel
from tests.posts.composer.armoury import arm, make_armed_duel, step
from tests.posts.composer.forms import values_in
from tests.resolution.deadlines import told


@pytest.fixture
def duel(db):
    """Ada has posted a bolt."""
    duel = make_armed_duel(posts_in_turn=True, deadline_hours=4, deadline_policy="close")
    duel.post(duel.ada, bolt(duel))
    return duel


@pytest.fixture
def ada(duel, client_of):
    return client_of(duel.ada.controller)


def bolt(duel):
    return step(duel.ada, "bolt", duel.bolt.key, target=duel.bo.key)


def attack(duel, *names, by=None):
    by = by or duel.bo
    duel.post(by, *(step(by, name, "blast", target=duel.ada.key) for name in names or ["one"]))


def url(duel):
    return reverse("defence_write", args=[duel.scene_key, duel.ada.key])


def with_parry(duel, client):
    form = values_in(client.get(url(duel)))
    return values_in(client.post(url(duel), form | {"do": "add:steps:parry"}))


def uses(duel):
    return [each.use for each in duel.round.posts.get(fighter=duel.ada).declared.steps]


def test_the_defender_is_called_and_its_parry_counts(duel, ada):
    attack(duel)
    assert (told("defend"), told("all_posted")) == ([duel.ada.controller], [])
    assert agenda([duel.ada.controller])[0].status == "Your defence: Ada"
    assert agenda([duel.master])[0].status == "May still defend: Ada"
    assert f'action="{url(duel)}"' in ada.get(duel.scene.get_absolute_url()).text

    form = with_parry(duel, ada)
    assert [ada.post(url(duel), form).status_code for _ in "ab"] == [302, 302]
    assert uses(duel) == [duel.bolt.key, "parry"]
    assert (told("defend"), told("all_posted")) == ([], [duel.master])
    assert play_round(duel.round).outcome.fighters[duel.ada.key].health == 10
    with pytest.raises(RefusedError, match="A defence has answered"):
        attack(duel, "another")


def test_it_may_decline_and_still_change_its_mind(duel, ada):
    attack(duel)
    ada.post(url(duel), with_parry(duel, ada) | {"do": "send:decline", "prose": "More words."})
    assert (uses(duel), told("defend"), told("all_posted")) == ([duel.bolt.key], [], [duel.master])
    assert duel.round.posts.get(fighter=duel.ada).prose == "More words."

    ada.post(url(duel), with_parry(duel, ada))
    assert uses(duel) == [duel.bolt.key, "parry"]


def test_it_can_change_nothing_else(duel, ada):
    attack(duel)
    form = with_parry(duel, ada)
    refused = ada.post(url(duel), form | {f"{form['steps'][0]}-use": "drink"})
    assert "can’t be used here" in refused.text
    parry = step(duel.ada, "parry", "parry")
    for steps in ([parry], [bolt(duel), parry, step(duel.ada, "drink", "drink")]):
        with pytest.raises(RefusedError, match="actions are locked"):
            duel.post(duel.ada, *steps)


def test_without_a_call_or_after_the_close_the_defences_are_locked_too(duel, ada):
    duel.post(duel.bo)
    assert "There is no call to defend" in ada.post(url(duel), with_parry(duel, ada)).text
    with pytest.raises(RefusedError, match="actions are locked"):
        duel.post(duel.ada, bolt(duel), step(duel.ada, "parry", "parry"))
    attack(duel)
    form = with_parry(duel, ada)
    duel.close()
    assert "The round is closed" in ada.post(url(duel), form).text
    assert (uses(duel), told("defend")) == ([duel.bolt.key], [])


def test_an_attack_that_the_form_didnt_show_is_not_declined_unseen(duel, ada):
    attack(duel)
    form = values_in(ada.get(url(duel)))
    attack(duel, "one", "two")
    again = ada.post(url(duel), form | {"do": "send:decline"})
    assert "Another attack has come" in again.text
    assert told("defend") == [duel.ada.controller]
    assert ada.post(url(duel), values_in(again) | {"do": "send:decline"}).status_code == 302


def test_only_a_new_attack_calls_again_and_a_withdrawn_one_calls_no_more(duel, ada):
    attack(duel)
    ada.post(url(duel), values_in(ada.get(url(duel))) | {"do": "send:decline"})
    duel.post(duel.bo, step(duel.bo, "one", "blast", target=duel.ada.key), prose="A typo less.")
    assert told("defend") == []
    attack(duel, "two")
    assert told("defend") == [duel.ada.controller]
    duel.post(duel.bo)
    assert told("defend") == []


def test_the_defence_has_its_own_time_and_reminder(duel, sweep_at):
    sweep_at(2)
    attack(duel)
    assert duel.round.deadline == timezone.now() + timedelta(hours=4)
    sweep_at(5.5)
    assert (told("reminder"), duel.round.is_open) == ([duel.ada.controller], True)
    sweep_at(6.5)
    assert (duel.round.is_closed, told("defend")) == (True, [])


def test_a_covert_attacker_calls_nobody(duel):
    spy = duel.add_npc("Spy", is_covert=True)
    arm(duel)
    attack(duel, by=spy)
    assert (duel.round.defence_calls, told("defend")) == ([], [])


def test_a_defence_goes_through_although_a_locked_action_has_lapsed(duel, ada):
    wolf = duel.add_npc("Wolf")
    arm(duel)
    duel.post(duel.bo)
    attack(duel, by=wolf)
    roster.remove_fighter(duel.bo, duel.master, "withdrawn", round_number=1)
    arm(duel)
    ada.post(url(duel), with_parry(duel, ada))
    assert uses(duel) == [duel.bolt.key, "parry"]


@pytest.mark.parametrize(
    ("first", "settings", "is_called"),
    [
        ("shield", {"posts_in_turn": True}, True),
        ("bolt", {"posts_in_turn": True}, False),
        ("defend", {"posts_in_turn": True}, False),
        ("shield", {"posts_in_turn": True, "is_sealed": True}, False),
        ("shield", {"posts_in_turn": True, "mode": "pve"}, False),
        ("shield", {}, False),
    ],
)
def test_nobody_is_called_who_has_no_choice(db, first, settings, is_called):
    duel = make_duel("turns", **settings)
    steps = {"bolt": duel.bolt_at(duel.bo), "shield": {"use": duel.shield.key}}
    duel.post(duel.ada, steps.get(first, {"use": first}))
    duel.post(duel.bo, duel.bolt_at(duel.ada))
    assert bool(told("defend")) == is_called
