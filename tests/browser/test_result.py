"""From the desk to a result that a master would post."""

from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.checks import assert_usable
from tests.fights import make_duel


def test_a_draft_adds_to_the_narration_and_the_result_leads_with_it(open_page):
    duel = make_duel()
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.close()
    page = open_page(duel.master, phone=True)
    mastering.open_desk(page, duel.scene_key)
    mastering.narrate(page, "Dusk.")
    narration = page.locator("[name=narration]")
    narration.select_text()
    button = page.get_by_role("button", name="Draft it from the round")
    drafted = "Dusk.\n\nAda hits Bo with “Bolt”: health −4."

    button.click()
    expect(narration).to_have_value(drafted)
    button.click()
    expect(page.locator("#drafting")).to_contain_text("There is nothing to add.")
    expect(narration).to_have_value(drafted)
    mastering.publish(page)

    result = page.locator("#result-1")
    expect(result.get_by_text("Ada hits Bo")).to_be_visible()
    expect(result.get_by_text("Ada · Bolt: health −4")).to_be_visible()
    expect(result.locator(".account")).to_be_hidden()
    result.get_by_text("Second by second").click()
    expect(result.locator(".account")).to_be_visible()
    assert_usable(page)
