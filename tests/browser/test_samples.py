"""The sample with the most moving parts, played as its blurb suggests."""

from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.checks import assert_usable
from tests.browser.composing import write_post
from tests.browser.pages import result_of, sign_up


def test_a_newcomer_parries_and_sets_her_wolf_on_the_toll_keeper(open_page):
    page = open_page(phone=True)
    page.goto("/accounts/signup/")
    sign_up(page, "Newcomer")
    assert_usable(page)
    page.locator(".sample", has_text="Toll in the forest").get_by_role("button").click()

    write_post(page, "Ada turns the blade, and whistles.", "Parry", "Order a creature")
    write_post(page, "The wolf leaps.", ("Bite", "Cy"))
    mastering.close(page)
    mastering.publish(page)

    # His mail leaves 4 of her counter, and 2 of the bite.
    for standing in ("Cy 9/15", "Ada 16/16"):
        expect(result_of(page, 1)).to_contain_text(standing)
