"""Choosing lines, and news that arrives while the master types."""

from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.mastering import choose, line, press
from tests.fights import make_duel
from tests.resolution.blows import strike

LOOK_FOR_NEWS = "document.dispatchEvent(new Event('visibilitychange'))"


def test_one_blow_is_halved_by_keyboard_and_another_takes_the_forums_roll(open_page):
    duel = make_duel()
    strike(duel, blows=2, damage_dice="1d4", damage=0)
    page = open_page(duel.master)
    mastering.open_desk(page, duel.scene_key)
    expect(page.get_by_role("button", name="Half")).to_have_count(0)

    choose(line(page, "blow 1")).get_by_role("button", name="Rule…").first.click()
    page.get_by_label("Damage roll: 1d4").fill("4")
    press(page, "Rule")
    for key in ("ArrowDown", "Tab"):
        page.keyboard.press(key)
    expect(line(page, "blow 2").get_by_role("button", name="Miss").first).to_be_focused()
    press(page.locator(":focus").locator(".."), "Miss")
    choose(line(page, "blow 1")).get_by_role("button", name="Half").first.press("Enter")
    expect(page.locator(".states")).to_contain_text("10/10 → 8/10")
    # Ada's state was never sent again, and still works.
    untouched = page.locator(f"#state-{duel.ada.key}")
    expect(untouched).to_contain_text("10/10")
    untouched.get_by_role("button", name="Rule…").click()
    expect(untouched.locator(".panel form")).to_be_visible()

    press(page, "By time")
    page.reload()
    expect(page.locator(".by-time .lines > li")).to_have_count(6)


def test_a_new_post_appears_by_itself_and_disturbs_no_typing(open_page):
    duel = make_duel()
    duel.post(duel.ada, duel.bolt_at(duel.bo), prose="Ada aims.")
    page = open_page(duel.master)
    mastering.open_desk(page, duel.scene_key)
    narration = page.locator("[name=narration]")
    mastering.narrate(page, "Rain")

    duel.post(duel.bo, duel.bolt_at(duel.ada), prose="Bo answers.")
    page.evaluate(LOOK_FOR_NEWS)
    expect(page.locator(".groups")).to_contain_text("Bo answers.")
    page.keyboard.type(" falls.")
    expect(narration).to_have_value("Rain falls.")
    expect(page.locator("#narration-status")).to_have_text("Saved")

    choose(line(page, "Ada → Bo")).get_by_role("button", name="Reword…").click()
    page.get_by_label("Your wording").fill("A glancing")
    duel.post(duel.bo, prose="Bo thinks better of it.")
    page.evaluate(LOOK_FOR_NEWS)
    expect(page.locator("#changed")).to_contain_text("There is news")
    page.keyboard.type(" blow")
    narration.focus()
    page.evaluate(LOOK_FOR_NEWS)
    expect(page.locator(".groups")).to_contain_text("Bo thinks better of it.")
    expect(page.get_by_label("Your wording")).to_have_value("A glancing blow")
