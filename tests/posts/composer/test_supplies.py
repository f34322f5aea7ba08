"""Pools, items, creatures and ground in the composer."""

import pytest

from apps.common.errors import RefusedError
from apps.engine.document import Step
from apps.posts.models import Post
from apps.posts.step_ids import name_of
from tests.posts.composer.armoury import ABILITIES, arm, change_state, make_armed_duel, rows, step
from tests.posts.composer.forms import ROW, action_url, values_in


@pytest.fixture
def duel(db):
    return make_armed_duel()


def send(duel, client, *steps, **more):
    return client.post(action_url(duel, duel.ada), rows(duel, *steps) | more)


def posted_steps():
    steps = Post.objects.get().declaration["steps"]
    return [{key: value for key, value in each.items() if key != "id"} for each in steps]


@pytest.mark.parametrize(
    ("uses", "reason"),
    [
        (["drink", "drink"], "Potion: not enough. All this needs 2, and there is 1."),
        (["blast", "blast"], "Mana: not enough. All this needs 12, and there is 10."),
        (["slash"], "Sword: not in hand."),
    ],
)
def test_what_cant_be_paid_for_is_stopped_with_the_reason(duel, ada, uses, reason):
    assert reason in send(duel, ada, *({"use": use} for use in uses)).text
    assert not Post.objects.exists()


def test_an_item_brings_its_ability_and_says_when_it_has_run_out(duel, ada):
    change_state(duel, duel.ada, items={"potion": 0})
    text = send(duel, ada, {"use": "drink"}).text
    assert "Potion: none is left." in text
    assert "Slash" not in text


def test_the_live_check_shows_what_is_left_of_ones_own(duel, ada):
    change_state(duel, duel.bo, pools={"mana": 7.25}, items={"relic": 1})
    text = send(duel, ada, {"use": "blast"}, {"use": "drink"}, {"use": "give"}, do="save").text
    assert "Mana: 6 of 10, leaving 4" in text
    assert "Potion: 1 of 1, leaving 0" in text
    assert "7.25" not in text
    assert "Relic" not in text


def test_a_pool_that_the_actions_leave_alone_does_not_read_as_empty(duel, ada):
    change_state(duel, duel.ada, pools={"mana": 7})
    text = send(duel, ada, {"use": "parry"}, do="save").text
    assert "Mana: 7 to spend" in text
    assert "Mana: 0" not in text


def test_every_new_part_is_posted_read_back_and_kept_by_an_edit(duel, ada):
    bo = duel.bo.key
    gift = {"use": "give", "target": bo, "items": ["potion"]}
    send(duel, ada, {"use": "draw"}, {"use": "slash"}, {"use": "surge", "spend": "2,5"}, gift)
    assert posted_steps() == [
        {"use": "draw", "items": ["sword"]},
        {"use": "slash", "target": bo},
        {"use": "surge", "target": bo, "spend": 2.5},
        gift,
    ]
    thread = ada.get(duel.scene.get_absolute_url()).text
    for line in ("Draw (Sword)", "Surge at Bo (mana: 2.5)", "Give on Bo (Potion)"):
        assert line in thread

    before = Post.objects.get().declaration
    form = values_in(ada.get(action_url(duel, duel.ada)))
    ada.post(action_url(duel, duel.ada), form | {f"{'c' * 8}-spend": "3"})
    after = Post.objects.get().declaration
    kept = [old == new for old, new in zip(before["steps"], after["steps"], strict=True)]
    assert kept == [True, True, False, True]
    assert before["steps"][2]["id"] != after["steps"][2]["id"]


@pytest.mark.parametrize(
    ("use", "keys", "reason"),
    [
        ("surge", {"spend": 9}, "Spend from 1 to 8"),
        ("blast", {"spend": 1}, "can’t be chosen here"),
        ("blast", {"items": ["sword"]}, "can’t be chosen here"),
        ("give", {}, "Choose an item"),
        ("give", {"items": ["relic"]}, "isn’t carried"),
        ("give", {"items": ["sword"], "target": None}, "needs a target"),
        ("draw", {"items": ["sword", "potion"]}, "at most 1 item in hand"),
    ],
)
def test_the_service_refuses_what_the_form_wouldnt_offer(duel, use, keys, reason):
    with pytest.raises(RefusedError, match=reason):
        duel.post(duel.ada, step(duel.ada, "s", use, **{"target": duel.bo.key} | keys))


def test_a_command_goes_to_the_only_creature_and_a_summons_to_a_point(duel, ada):
    wolf = duel.add_npc("Wolf", side="red")
    arm(duel)
    change_state(duel, wolf, obeys=duel.ada.key)
    astray = send(duel, ada, {"use": "order", "target": duel.bo.key}, do="save")
    assert "doesn’t wait for your commands" in astray.text

    summons = {"use": "call", "target": "point", "x": "1", "y": "2"}
    send(duel, ada, {"use": "order"}, summons, {"use": "flee"}, do="send_anyway")
    assert posted_steps() == [
        {"use": "order", "target": wolf.key},
        {"use": "call", "to": [1, 2]},
        {"use": "flee"},
    ]


def test_a_movement_goes_toward_someone_for_so_many_metres(db, client_of):
    duel = make_armed_duel("timeline")
    ada = client_of(duel.ada.controller)
    send(duel, ada, sections="move", **{"move-way": "toward", "move-limit": "5"})
    assert Post.objects.get().declaration == {"movement": {"toward": duel.bo.key, "metres": 5}}
    page = ada.get(action_url(duel, duel.ada))
    assert values_in(page)["move-limit"] == ["5"]
    assert "Move toward Bo (up to 5" in page.text


def test_a_step_without_the_new_keys_has_the_id_that_it_always_had():
    assert name_of(ROW, Step(id="s", use="bolt", target="bo")) == "aaaaaaaa53ayph6u"


def test_a_long_list_is_grouped_by_tag_and_can_be_filtered(duel, ada):
    assert "Find an action" not in send(duel, ada, {"use": ""}, do="save").text
    spells = {
        f"{tag}{number}": (f"{tag} spell {number}", {"kind": "attack", "tags": [tag]})
        for tag in ("fire", "frost")
        for number in range(7)
    }
    arm(duel, ABILITIES | spells)
    assert 'label="Attacks: frost"' in send(duel, ada, {"use": ""}, do="save").text

    narrowed = send(duel, ada, {"use": "", "find": "FIRE"}, do="save").text
    assert ("fire spell 6" in narrowed, "frost spell" in narrowed) == (True, False)
    found = send(duel, ada, {"use": "", "find": "frost spell 3"}, do="save")
    ada.post(action_url(duel, duel.ada), values_in(found))
    assert posted_steps() == [{"use": "frost3", "target": duel.bo.key}]
