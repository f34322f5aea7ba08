from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.pages import open_tab, press
from tests.fights import make_duel

LONG_POST = "The bridge groans under them. " * 60


def test_news_arrive_without_disturbing_the_form(open_page):
    duel = make_duel()
    page = open_page(duel.bo.controller, phone=True)
    page.clock.install()
    page.goto(duel.scene.get_absolute_url())
    prose = page.locator("#id_prose")
    prose.fill("Half a sentence")
    top = prose.bounding_box()["y"]

    duel.post(duel.ada, prose=LONG_POST)
    page.clock.fast_forward("00:11")

    expect(page.locator("#thread")).to_contain_text("The bridge groans")
    expect(page.locator("#status")).to_contain_text("Still to post: Bo")
    expect(prose).to_be_focused()
    expect(prose).to_have_value("Half a sentence")
    assert abs(prose.bounding_box()["y"] - top) < 2


def test_a_hidden_tab_does_not_poll_and_a_failed_poll_says_so(open_page):
    duel = make_duel()
    page = open_page(duel.bo.controller)
    polls = []
    page.route("**/poll/*", lambda route: (polls.append(route), route.abort()))
    page.clock.install()
    page.goto(duel.scene.get_absolute_url())
    set_hidden = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""

    page.evaluate(set_hidden, True)
    page.clock.run_for("01:00")
    page.evaluate(set_hidden, False)

    expect(page.locator("#failure")).to_contain_text("The server can’t be reached.")
    assert len(polls) == 1
    page.unroute("**/poll/*")
    page.clock.fast_forward("00:11")
    expect(page.locator("#failure")).to_be_hidden()


def test_the_master_places_a_fighter_by_pointer_and_adjusts_it(open_page):
    duel = make_duel()
    page = open_page(duel.master, phone=True, color_scheme="dark")
    page.goto(duel.scene.get_absolute_url())
    assert_usable(page)
    open_tab(page, "Fighters")
    page.get_by_role("radio", name="Bo").check()
    page.locator("#placing .battle-map > svg").click(position={"x": 250, "y": 40})
    assert_usable(page)
    press(page, "Save the positions")
    expect(page.get_by_text("The positions are saved.")).to_be_visible()
    x, y = duel.round.opening[duel.bo.key]["at"]
    assert (x > 10, y > 5) == (True, True)

    page.get_by_role("button", name="Adjust : Bo").click()
    page.get_by_text("Conditions, and their rounds left").click()
    page.get_by_role("checkbox", name="Shielded").check()
    page.get_by_label("Shielded: rounds left").fill("2")
    assert_usable(page)
    press(page, "Save the state")
    expect(page.locator(".rows")).to_contain_text("Shielded (2 rounds)")
    open_tab(page, "Settings")
    assert_usable(page)


def test_a_poll_adds_and_replaces_posts_and_leaves_the_rest_alone(open_page):
    duel = make_duel()
    page = open_page(duel.master)
    page.clock.install()
    page.goto(duel.scene.get_absolute_url())
    page.locator("#thread").evaluate("thread => thread.dataset.kept = 'yes'")

    for fighter, prose in [(duel.ada, "First."), (duel.bo, "Second."), (duel.ada, "Mended.")]:
        duel.post(fighter, prose=prose)
        page.clock.fast_forward("00:11")
        expect(page.locator("#thread")).to_contain_text(prose)

    expect(page.locator("#round-1 > .post .prose")).to_have_text(["Mended.", "Second."])
    expect(page.locator("#field .posted")).to_have_count(2)
    expect(page.get_by_text("No posts in this round yet.")).to_be_hidden()
    expect(page.locator("#thread")).to_have_attribute("data-kept", "yes")
