"""The master's desk at 360 px."""

import pytest
from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.checks import assert_usable
from tests.browser.mastering import choose, line, open_tab, press
from tests.fights import make_duel


@pytest.fixture
def duel(transactional_db):
    duel = make_duel()
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    return duel


def test_a_corrections_reason_is_asked_for_in_view_and_outlives_a_reload(open_page, duel):
    duel.publish()
    page = open_page(duel.master, phone=True)
    page.goto(f"/scenes/{duel.scene_key}/rounds/1/correction/")
    reason = page.get_by_label("Why is it corrected?")
    press(page, "Publish the correction")
    expect(reason).to_be_focused()
    expect(reason).to_be_in_viewport(ratio=1)

    reason.fill("The cloak was forgotten")
    page.reload()
    open_tab(page, "Result")
    expect(reason).to_have_value("The cloak was forgotten")
    page.locator("[name=narration]").fill("A cloak turns the bolt.")
    mastering.publish(page)
    assert "cloak" not in page.evaluate("JSON.stringify(localStorage)")


def test_nothing_is_covered_or_clipped(open_page, duel):
    page = open_page(duel.master, phone=True)
    mastering.open_desk(page, duel.scene_key)
    press(line(page, "Ada → Bo"), "Miss")
    foot = page.locator(".desk-foot").bounding_box()
    assert page.get_by_text("Changed lines and states").bounding_box()["y"] >= foot["y"]

    choose(line(page, "Ada → Bo")).get_by_role("button", name="Rule…").click()
    page.get_by_role("button", name="Rewrite the ability…").click()
    assert page.get_by_label("Kind").bounding_box()["width"] > 200

    open_tab(page, "Result")
    page.get_by_text("Read it as a player will").click()
    page.get_by_role("button", name="Preview the result").click()
    expect(page.locator("#preview .standings")).to_be_in_viewport(ratio=1)
    assert_usable(page)

    open_tab(page, "Chart")
    expect(page.locator("#pictures:not(.outdated)")).to_contain_text("miss")

    open_tab(page, "Result")
    player = duel.bo.controller.name
    page.get_by_role("link", name=player).click()
    expect(page.get_by_text(f"You are seeing this scene as {player}")).to_be_visible()
