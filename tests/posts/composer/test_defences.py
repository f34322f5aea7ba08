"""The attacks that a defender may know of, and the defences that answer them."""

import pytest
from django.urls import reverse

from apps.common.errors import RefusedError
from apps.posts.services.repeating import last_orders
from apps.resolution.playing import play_round
from apps.scenes.models import Scene
from tests.posts.composer.armoury import arm, make_armed_duel, rows, step
from tests.posts.composer.forms import ROW, action_url, values_in


@pytest.fixture
def duel(db):
    return make_armed_duel()


def blast(duel, name, attacker=None, **keys):
    return step(attacker or duel.bo, name, "blast", **{"target": duel.ada.key} | keys)


def parry(duel, *answers, fighter=None):
    return step(fighter or duel.ada, "parry", "parry", answers=list(answers))


def answers_as_played(duel):
    return play_round(duel.round).document.declarations[duel.ada.key].steps[0].answers


def test_the_attacks_are_listed_and_one_tap_meets_them(duel, ada):
    duel.post(duel.bo, blast(duel, "one"), step(duel.bo, "two", "bomb", to=[1, 1]))
    page = ada.get(action_url(duel, duel.ada))
    assert "Blast at Ada" in page.text
    assert page.text.count("no defence declared") == 2

    page = ada.post(action_url(duel, duel.ada), values_in(page) | {"do": "add:steps:parry"})
    assert page.text.count("met by: Parry") == 2
    assert len(values_in(page)["steps"]) == 1


def test_a_defence_answers_one_attack_of_two(duel, ada):
    duel.post(duel.bo, blast(duel, "one"), blast(duel, "two"))
    form = rows(duel, {"use": "parry", "answers": f"{duel.bo.key}-two"})
    ada.post(action_url(duel, duel.ada), form)
    assert answers_as_played(duel) == (f"{duel.bo.key}-two",)
    assert "Parry (only against: Bo · Blast #2)" in ada.get(duel.scene.get_absolute_url()).text
    edit = values_in(ada.get(action_url(duel, duel.ada)))
    assert edit[f"{ROW}-answers"] == [f"{duel.bo.key}-two"]


@pytest.mark.parametrize("secrecy", ["sealed", "covert", "concealed", "unnoticeable"])
def test_a_secret_attack_is_neither_listed_nor_answered(db, client_of, secrecy):
    is_of_turns = secrecy in ("sealed", "covert")
    duel = make_armed_duel("turns" if is_of_turns else "timeline", is_sealed=secrecy == "sealed")
    attacker = duel.add_npc("Spy", is_covert=secrecy == "covert")
    arm(duel)
    attack = blast(duel, "secret", attacker, claims_unnoticed=secrecy == "unnoticeable")
    duel.post(attacker, attack, conceal="stealth" if secrecy == "concealed" else None)

    page = client_of(duel.ada.controller).post(
        action_url(duel, duel.ada), rows(duel, {"use": "parry"}) | {"do": "save"}
    )
    assert "Attacks coming at you" not in page.text
    assert attack["id"] not in page.text
    for answer in (attack["id"], "invented") if is_of_turns else ():
        with pytest.raises(RefusedError, match="no longer declared"):
            duel.post(duel.ada, parry(duel, answer))


def test_the_thread_leaves_out_a_defence_that_answers_the_unseen(duel, ada, master):
    spy = duel.add_npc("Spy", is_covert=True)
    arm(duel)
    duel.post(duel.bo, parry(duel, spy.key, fighter=duel.bo), by=duel.master)
    assert "Parry (only against: Spy)" in master.get(duel.scene.get_absolute_url()).text
    assert "only against" not in ada.get(duel.scene.get_absolute_url()).text


def test_sealing_the_scene_takes_the_attack_out_of_a_defences_words(duel, ada):
    duel.post(duel.bo, blast(duel, "one"))
    duel.post(duel.ada, parry(duel, f"{duel.bo.key}-one"))
    Scene.objects.update(is_sealed=True)
    assert "Parry (only against: Bo)" in ada.get(duel.scene.get_absolute_url()).text


def test_changing_an_attack_doesnt_slip_it_past_its_defence(duel):
    duel.post(duel.bo, blast(duel, "one"), blast(duel, "two"))
    brace = step(duel.ada, "brace", "brace", answers=[f"{duel.bo.key}-two"])
    duel.post(duel.ada, parry(duel, f"{duel.bo.key}-one"), brace)
    duel.post(duel.bo, blast(duel, "changed"), blast(duel, "two"))
    assert answers_as_played(duel) == (f"{duel.bo.key}-changed",)


def test_in_another_round_a_defence_answers_the_attacker(duel, ada):
    duel.post(duel.bo, blast(duel, "one"))
    duel.post(duel.ada, parry(duel, f"{duel.bo.key}-one"))
    default = reverse("standing_default", args=[duel.scene_key, duel.ada.key])
    page = ada.post(default, rows(duel, {"use": "parry"}) | {"do": "save"})
    assert ("Bo: any attack" in page.text, "-one" in page.text) == (True, False)

    following = duel.round
    following.number += 1
    assert last_orders(following)[duel.ada.key].steps[0].answers == (duel.bo.key,)


def test_a_cover_starts_with_the_only_ally_and_can_pick_an_attack_on_it(duel, ada):
    ward = duel.add_npc("Ward", side="red")
    arm(duel)
    duel.post(duel.bo, blast(duel, "one", target=ward.key))
    page = ada.post(action_url(duel, duel.ada), rows(duel, {"use": "guard"}) | {"do": "save"})
    assert values_in(page)[f"{ROW}-target"] == [ward.key]
    assert "Bo · Blast" in page.text


def test_a_bodyguard_is_shown_the_attacks_that_it_could_take(duel, ada):
    ward = duel.add_npc("Ward", side="red", at=(0, 40))
    arm(duel)
    area = step(duel.bo, "two", "bomb", target=ward.key)
    duel.post(duel.bo, blast(duel, "one", target=ward.key), area)
    page = ada.get(action_url(duel, duel.ada))
    assert "Attacks coming at your side" in page.text
    assert "Blast at Ward" in page.text
    assert "Bomb at Ward" not in page.text

    page = ada.post(action_url(duel, duel.ada), values_in(page) | {"do": "add:steps:parry"})
    assert "met by" not in page.text
    page = ada.post(action_url(duel, duel.ada), values_in(page) | {"do": "add:steps:guard"})
    assert "met by: Guard" in page.text


def test_a_group_is_ordered_to_defend(duel, master):
    duel.post(duel.bo, blast(duel, "one"))
    form = rows(duel, {"use": "parry", "answers": f"{duel.bo.key}-one"})
    form |= {"prose": "", "fighters": [duel.ada.key]}
    master.post(reverse("group_orders", args=[duel.scene_key]), form)
    assert answers_as_played(duel) == (f"{duel.bo.key}-one",)
