"""What the games' fights have in common."""

from playwright.sync_api import expect

from tests.browser.composing import plan_rows, settle
from tests.browser.games.setting_up import fill_in
from tests.browser.pages import result_of


def write_for(page, name):
    """From a master's scene page, to that fighter's composer."""
    page.get_by_text("Write or edit a post for…").click()
    address = page.locator(".other-writing").get_by_role("link", name=name, exact=True)
    page.goto(page.url.partition("?")[0].partition("#")[0] + address.get_attribute("href"))


def complete(place, values):
    """Fill in a part of the composer, which checks each change."""
    for label, value in values.items():
        fill_in(place, {label: value})
        settle(place.page)


def problem_of(page, row):
    return plan_rows(page).nth(row).locator(".problem")


def card_of(page, name):
    return page.locator("#field .fighter").filter(has=page.get_by_text(name, exact=True))


def assert_published(page, number, *, lines, states):
    """The result has these lines and these states, in whatever order the fighters acted."""
    result = result_of(page, number)
    for line in lines:
        expect(result.locator(".account")).to_contain_text(line)
    published = result.locator(".standings .state").all_inner_texts()
    assert sorted(published) == sorted(states)
