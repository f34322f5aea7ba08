"""Declaring through the real form."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.composing import add_response, choose, declare, plan_rows, send, settle
from tests.fights import make_duel


@pytest.fixture
def at_the_scene(open_page):
    def open_(duel, member):
        page = open_page(member, phone=True)
        page.goto(duel.scene.get_absolute_url())
        return page

    return open_


def test_a_full_timeline_declaration(at_the_scene):
    duel = make_duel()
    page = at_the_scene(duel, duel.ada.controller)
    page.locator("#id_prose").fill("Ada raises her wand.")
    declare(page, "Bolt", "Shield")
    page.get_by_role("button", name="Move this action up").click()
    expect(plan_rows(page).first).to_contain_text("Shielded")
    page.locator("#unfold_move").click()
    choose(page, page.locator("#id_move"), way="to a point", pace="fast pace")
    page.locator("#id_move .battle-map > svg").click()
    expect(page.locator("#id_move-x")).not_to_be_empty()
    page.locator("#id_move-x").fill("−1,5")
    page.locator("#id_move-y").fill("2")
    page.locator("#unfold_invest").click()
    page.locator("#id_invest-accuracy").fill("1")
    page.locator("#unfold_stance").click()
    page.locator("#id_stance-alert").check()
    response = add_response(page, "Shield", by="Bo")
    response.get_by_text("More").click()
    response.get_by_label("Up to how many times").fill("2")
    expect(page.locator("#review")).to_contain_text(
        "If Bo attacks Ada, then Shield (up to 2 times)"
    )
    expect(page.locator("#review")).to_contain_text("Concentration: 4 of 5")
    assert_usable(page)
    send(page)

    declared = duel.round.posts.get().declaration
    assert [step["use"] for step in declared["steps"]] == [duel.shield.key, duel.bolt.key]
    assert declared["steps"][1]["target"] == duel.bo.key
    assert declared["movement"] == {"pace": "fast", "to": [-1.5, 2]}
    assert (declared["invest"], declared["alert"]) == ({"accuracy": 1}, True)
    assert len(declared["responses"]) == 2


def test_a_turns_declaration_is_mended_and_another_sent_anyway(at_the_scene):
    duel = make_duel("turns")
    page = at_the_scene(duel, duel.ada.controller)
    declare(page, "Bolt", "Step")
    move = plan_rows(page).nth(1)
    choose(page, move, way="to a point")
    move.get_by_label("East").fill("5")
    move.get_by_label("North").fill("0")
    expect(move).to_contain_text("It takes a walk.")
    page.locator("#send").click()
    expect(page.locator("#send_anyway")).to_be_focused()
    assert_usable(page)
    move.get_by_label("East").fill("3")
    expect(page.locator("#send_anyway")).to_have_count(0)
    expect(page.locator("#review")).to_contain_text("Short: 1 of 2")
    send(page)

    page = at_the_scene(duel, duel.bo.controller)
    declare(page, "Bolt", "Bolt")
    expect(plan_rows(page).nth(1)).to_contain_text("No slot is left")
    page.locator("#send").click()
    send(page, "#send_anyway")
    assert [post.is_flagged for post in duel.round.posts.all()] == [False, True]


def test_a_late_reply_leaves_later_typing_alone(at_the_scene):
    duel = make_duel()
    page = at_the_scene(duel, duel.ada.controller)
    held = []
    page.route("**/write/", lambda route: held.append(route), times=1)
    prose = page.locator("#id_prose")
    with page.expect_request("**/write/"):
        prose.press_sequentially("One")
    prose.press_sequentially(" two")
    held[0].continue_()
    settle(page)
    page.keyboard.type(" three")
    expect(prose).to_have_value("One two three")

    prose.select_text()
    page.get_by_role("button", name="Bold").click()
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".preview :is(b, strong)")).to_have_text("One two three")


def test_twelve_minions_are_ordered_in_one_form(at_the_scene):
    duel = make_duel()
    duel.add_npc("Rat", copies=12)
    page = at_the_scene(duel, duel.master)
    page.get_by_role("link", name="Order several fighters").last.click()
    page.get_by_role("button", name="Tick the whole group").click()
    declare(page, ("Bolt", "Ada"))
    assert_usable(page)
    send(page)
    assert len({post.declaration["steps"][0]["id"] for post in duel.round.posts.all()}) == 12
