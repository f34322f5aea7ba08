"""Typing the actions in place of choosing them, and answering an attack from a long list."""

from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.composing import choose, plan_rows, send, settle
from tests.fights import make_duel
from tests.posts.composer.armoury import ABILITIES, arm, make_armed_duel, step


def test_on_a_phone_a_player_types_the_actions_and_copies_them(open_page):
    duel = make_duel()
    allowed = ["clipboard-read", "clipboard-write"]
    page = open_page(duel.ada.controller, phone=True, permissions=allowed)
    page.goto(duel.scene.get_absolute_url())
    page.get_by_text("Type or copy the actions as text").click()
    page.get_by_role("button", name="Copy the example").click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("1) Bolt → Bo; if attacked")

    text = page.get_by_label("The actions as text")
    text.fill("bolt > bo; if attacked > sheild; jig")
    expect(page.locator("#short-form-faults")).to_contain_text("“jig” can’t be read")
    expect(page.locator("#post-form .response")).to_be_visible()
    assert_usable(page)
    text.fill("bolt > bo; if attacked > sheild")
    settle(page)

    page.locator("#unfold_move").click()
    written = "1) Bolt at Bo\n2) Move toward Bo\n3) If an opponent attacks Ada, then Shield"
    expect(text).to_have_value(written)
    page.locator("#copy_short_form").click()
    assert page.evaluate("navigator.clipboard.readText()") == written
    send(page)
    assert duel.round.posts.get().declared.movement.toward == duel.bo.key


def test_an_attack_from_a_long_list_calls_its_target_to_defend(open_page):
    duel = make_armed_duel(posts_in_turn=True)
    spells = {
        f"{tag}{number}": (f"{tag.title()} {number}", {"kind": "attack", "tags": [tag]})
        for tag in ("fire", "frost")
        for number in range(6)
    }
    arm(duel, ABILITIES | spells)
    duel.post(duel.ada, step(duel.ada, "bolt", duel.bolt.key, target=duel.bo.key))

    bo = open_page(duel.bo.controller, phone=True)
    bo.goto(duel.scene.get_absolute_url())
    expect(bo.locator("#incoming")).to_contain_text("Ada · Bolt at Bo")
    row = plan_rows(bo).first
    expect(row.locator("optgroup[label='Attacks: frost'] option")).to_have_count(6)
    row.get_by_label("Find an action").fill("frost")
    expect(row.locator("optgroup")).to_have_count(1)
    choose(bo, row, use="Frost 3")
    send(bo)

    ada = open_page(duel.ada.controller, phone=True)
    ada.goto(duel.scene.get_absolute_url())
    expect(ada.locator("#incoming")).to_contain_text("Frost 3 at Ada")
    ada.get_by_role("button", name="+ Parry").click()
    expect(ada.locator("#incoming")).to_contain_text("met by: Parry")
    expect(plan_rows(ada).locator("optgroup")).to_have_attribute("label", "Defences")
    assert_usable(ada)
    send(ada)
    declared = duel.round.posts.get(fighter=duel.ada).declared
    assert {each.use for each in declared.steps} == {duel.bolt.key, "parry"}
