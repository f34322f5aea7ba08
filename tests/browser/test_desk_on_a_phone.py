"""The master's desk at 360 px."""

import pytest
from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.checks import assert_usable
from tests.browser.mastering import line, press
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
    expect(reason).to_have_value("The cloak was forgotten")
    page.locator("[name=narration]").fill("A cloak turns the bolt.")
    mastering.publish(page)
    assert "cloak" not in page.evaluate("JSON.stringify(localStorage)")
