"""Rolls made on the forum, entered with the post."""

import pytest

from apps.campaigns.models import Member
from apps.posts.models import Post
from apps.resolution.models import Ruling
from apps.resolution.playing import play_round
from tests.posts.composer.armoury import arm, make_armed_duel, rows, step
from tests.posts.composer.forms import ROW, action_url, values_in

DICE = {
    "axe": ("Axe", {"kind": "attack", "damage_dice": "1d8", "accuracy": 10}),
    "claws": ("Claws", {"kind": "attack", "damage_dice": "1d4", "blows": 2}),
    "dodge": ("Dodge", {"kind": "defence", "defence": {"against": "1d20"}}),
}
DAMAGE = f"rolls-{ROW}_all_damage"


@pytest.fixture
def duel(db):
    duel = make_armed_duel()
    arm(duel, DICE)
    return duel


def health_after(duel, fighter):
    return play_round(duel.round).outcome.fighters[fighter.key].health


def test_a_roll_becomes_a_ruling_and_can_be_changed_and_cleared(duel, master):
    Member.objects.filter(pk=duel.ada.controller_id).update(user=None)
    url = action_url(duel, duel.ada)
    drawn = master.post(url, rows(duel, {"use": "axe"}) | {"do": "save"})
    assert '<details id="rolls" open>' in drawn.text
    form = values_in(drawn) | {DAMAGE: "1d8: 7"}
    assert [master.post(url, form).status_code for _ in "ab"] == [302, 302]
    assert list(Ruling.objects.values_list("key", "value")) == [("rolls.damage", [7])]
    assert health_after(duel, duel.bo) == 3

    form = values_in(master.get(url))
    assert form[DAMAGE] == ["7"]
    master.post(url, form | {DAMAGE: "2"})
    assert health_after(duel, duel.bo) == 8
    master.post(url, values_in(master.get(url)) | {DAMAGE: ""})
    assert not Ruling.objects.exists()


def test_a_face_that_the_die_lacks_holds_the_post_back(duel, master):
    refused = master.post(action_url(duel, duel.ada), rows(duel, {"use": "axe"}) | {DAMAGE: "9"})
    assert "A d8 has no face 9" in refused.text
    assert values_in(refused)["prose"] == ["Words."]
    assert not Post.objects.exists()


def test_each_blow_has_its_own_roll(duel, master):
    faces = {f"rolls-{ROW}_1_damage": "1", f"rolls-{ROW}_2_damage": "4"}
    master.post(action_url(duel, duel.ada), rows(duel, {"use": "claws"}) | faces)
    assert health_after(duel, duel.bo) == 5


@pytest.mark.parametrize(("face", "health"), [("20", 10), ("1", 6)])
def test_a_defenders_roll_is_ruled_on_the_attack_that_it_meets(duel, master, face, health):
    form = rows(duel, {"use": "axe"}) | {DAMAGE: "4"}
    master.post(action_url(duel, duel.bo), form)
    dodge = {"prose": "", "steps": "b" * 8, f"{'b' * 8}-use": "dodge"}
    master.post(action_url(duel, duel.ada), dodge | {f"rolls-{ROW}_all_against": face})
    assert health_after(duel, duel.ada) == health


def test_an_untouched_field_leaves_the_desks_later_ruling_alone(duel, master):
    url = action_url(duel, duel.ada)
    master.post(url, rows(duel, {"use": "axe"}) | {DAMAGE: "7"})
    form = values_in(master.get(url))
    Ruling.objects.update(value=[3])
    master.post(url, form | {"prose": "Other words."})
    assert Ruling.objects.get().value == [3]


def test_a_player_is_neither_shown_a_roll_nor_can_give_one(duel, ada, master):
    url = action_url(duel, duel.ada)
    ada.post(url, rows(duel, {"use": "axe"}) | {DAMAGE: "8"})
    assert (Post.objects.count(), Ruling.objects.count()) == (1, 0)
    master.post(url, values_in(master.get(url)) | {DAMAGE: "7"})
    assert "rolls-" not in ada.get(url).text


def test_a_game_without_dice_has_no_such_fields(duel, master):
    duel.post(duel.ada, step(duel.ada, "s", duel.bolt.key, target=duel.bo.key))
    assert 'id="rolls"' not in master.get(action_url(duel, duel.ada)).text
