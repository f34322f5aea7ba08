"""What a master does at the desk, through its real forms. The interface must be in English."""

import re

from playwright.sync_api import expect

PUBLISH = re.compile(r"Publish (round \d+|the correction)")


def open_desk(page, scene_key):
    page.goto(f"/scenes/{scene_key}/desk/")


def close(page):
    """From the scene page or the desk's preview, to the desk of the closed round."""
    page.get_by_role("button", name="Close the round").click()
    expect(page.get_by_role("button", name=PUBLISH)).to_be_visible()
    page.wait_for_load_state()


def open_tab(page, name):
    """On a wide screen there are none, and all is in view."""
    if (tab := page.locator("#tabs label", has_text=name)).is_visible():
        tab.click()


def narrate(page, text):
    open_tab(page, "Result")
    page.locator("[name=narration]").fill(text)
    expect(page.locator("#narration-status")).to_have_text("Saved")


def line(page, text):
    """The first line of the account with this text, such as "Ada → Bo", that is not a ruling."""
    said = page.locator(".said", has_text=text)
    return page.locator(".lines > li:not(.ruling)").filter(has=said).first


def choose(line):
    """Bring out a line's controls."""
    open_tab(line.page, "Account")
    if not line.locator("> details[open]").count():
        line.locator("summary").first.click()
    return line


def press(place, name):
    """Press a button that redraws the board, such as a line's "Hit", and wait for that."""
    page = getattr(place, "page", place)
    if place is not page and place.locator("> details[name=line]").count():
        choose(place)
    board = page.locator("#board").element_handle()
    place.get_by_role("button", name=name, exact=True).click()
    board.wait_for_element_state("hidden")


def publish(page):
    """From the desk, to the scene page."""
    page.get_by_role("button", name=PUBLISH).click()
    expect(page.locator("#desk")).to_have_count(0)
    page.wait_for_load_state()


def resolve_round(page, scene_key, narration=""):
    """Close, narrate and publish the round in play."""
    open_desk(page, scene_key)
    if page.get_by_role("button", name="Close the round").count():
        close(page)
    if narration:
        narrate(page, narration)
    publish(page)
