"""Three players fight in words, on phones, from the invitation to the archive."""

import re

from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.checks import assert_usable
from tests.browser.composing import send, write_post
from tests.browser.pages import enlist, fill_sheet, open_scene, open_tab, press, result_of, sign_up

NUMBERS = re.compile(r"\d+/\d+|\d m\b|[Hh]ealth|Stats|Abilities|metres|Does nothing|was worked out")


def assert_only_words(page):
    expect(page.locator("main :is(progress, figure, #declaration)")).to_have_count(0)
    assert NUMBERS.findall(page.locator("main").inner_text()) == []
    assert_usable(page)


def found_campaign(master):
    master.goto("/accounts/signup/")
    sign_up(master, "The master")
    press(master, "New campaign")
    master.get_by_label("Name of the campaign").fill("The Ford")
    master.get_by_role("radio").first.check()
    press(master, "Create the campaign")
    open_tab(master, "Rule book")
    expect(master.locator("#W2")).to_contain_text("unhurt → scratched → wounded → out")
    assert_only_words(master)
    master.get_by_role("link", name="Options").click()
    master.get_by_label("Statuses").fill("fresh\nwinded\nbleeding\nfallen")
    press(master, "Save")
    expect(master.get_by_text("The options are saved.")).to_be_visible()
    assert_only_words(master)
    open_tab(master, "Members")
    press(master, "Make an invitation link")
    return master.locator("input[readonly]").first.input_value()


def join(player, master, invitation, name):
    player.goto(invitation)
    press(player, "Sign up")
    sign_up(player, f"Player of {name}")
    press(player, "Join the campaign")
    fill_sheet(player, name, {})
    assert NUMBERS.findall(player.locator("main").inner_text()) == []
    with player.expect_navigation():
        press(player, "Send for approval")
    open_tab(master, "Characters")
    master.get_by_role("link", name=name, exact=True).click()
    with master.expect_navigation():
        press(master, "Approve")


def write(player, prose, intent=""):
    player.goto("/")
    player.get_by_role("link", name="Your post").click()
    player.locator("#id_prose").fill(prose)
    player.get_by_label("Intent").fill(intent)
    send(player)


def judged(master, name):
    return master.locator(".judged", has=master.get_by_role("heading", name=name))


def test_three_players_fight_in_words_on_phones(open_page):
    master, ada, bo, cy = (open_page(phone=True) for _person in range(4))
    invitation = found_campaign(master)
    for player, name in ((ada, "Ada"), (bo, "Bo"), (cy, "Cy")):
        join(player, master, invitation, name)
    assert_only_words(master)
    scene_key = open_scene(master, "At the ford")
    write_post(master, "The water runs high.")
    press(master, "Start the fight")
    for name, side in (("Ada", "Red"), ("Bo", "Blue"), ("Cy", "Blue")):
        enlist(master, name, side)
    assert_only_words(master)
    with master.expect_navigation():
        press(master, "Start the fight")

    write(ada, "Ada swings the axe at Bo.", "break his shield")
    write(bo, "Bo ducks behind his shield.")
    expect(bo.locator("#thread")).to_contain_text("Intent: break his shield")
    cy.goto(f"/scenes/{scene_key}/")
    assert_only_words(cy)
    write(cy, "Cy kills Ada with a look.")

    mastering.open_desk(master, scene_key)
    mastering.close(master)
    judged(master, "Cy").get_by_role("button", name="Send back…").click()
    master.locator(".panel textarea").fill("Leave her a chance.")
    master.locator(".panel button").first.click()
    expect(judged(master, "Cy")).to_contain_text("sent back")
    cy.goto(f"/scenes/{scene_key}/")
    cy.locator("#id_prose").fill("Cy throws a stone at Ada.")
    send(cy)

    mastering.open_desk(master, scene_key)
    mastering.press(judged(master, "Ada"), "winded")
    mastering.press(judged(master, "Cy"), "bleeding")
    mastering.press(judged(master, "Cy"), "fresh")
    mastering.press(judged(master, "Bo"), "fallen")
    judged(master, "Bo").get_by_role("button", name="Note…").click()
    master.get_by_role("textbox", name="Note", exact=True).fill("shield in splinters")
    mastering.press(judged(master, "Bo"), "Save")
    expect(judged(master, "Bo").get_by_role("button", pressed=True)).to_have_text("fallen")
    assert_only_words(master)
    mastering.narrate(master, "The axe goes through the shield.")
    mastering.publish(master)

    ada.goto(f"/scenes/{scene_key}/")
    first = result_of(ada, 1)
    expect(first).to_contain_text("The axe goes through the shield.")
    expect(first).to_contain_text(
        re.compile(r"Ada\s+winded.*Bo\s+fallen.*splinters.*Cy\s+fresh", re.S)
    )
    expect(ada.locator("#status")).to_contain_text("Still to post: Ada, Cy")
    expect(ada.get_by_role("link", name="Edit", exact=True)).to_have_count(0)
    assert_only_words(ada)
    first.get_by_role("link", name="Copy for my forum").click()
    copied = ada.locator("textarea").first.input_value()
    assert "[b]Bo[/b]: fallen · shield in splinters" in copied
    assert NUMBERS.findall(copied) == []

    write(ada, "Ada turns on Cy.")
    write(cy, "Cy drops the next stone.", "yield")
    mastering.open_desk(master, scene_key)
    mastering.close(master)
    mastering.press(judged(master, "Cy"), "fallen")
    mastering.narrate(master, "The ford is hers.")
    with master.expect_navigation():
        press(master, "Publish and end the fight")
    master.get_by_text("Keep for later fights").click()
    master.get_by_role("checkbox", name="Statuses").check()
    master.get_by_role("checkbox", name="Notes").check()
    assert_only_words(master)
    with master.expect_navigation():
        press(master, "Save")

    bo.goto("/")
    bo.get_by_role("link", name="The Ford").first.click()
    open_tab(bo, "Archive")
    bo.get_by_role("link", name="At the ford").click()
    for words in ("swings the axe", "Intent: yield", "The ford is hers.", "shield in splinters"):
        expect(bo.locator("main")).to_contain_text(words)
    expect(bo.locator("main")).to_contain_text(re.compile(r"Winner:?\s+Ada"))
    assert_only_words(bo)
    meet_again(master)


def meet_again(master):
    """Ada comes as she is. A rest puts Bo on his feet, and doesn't mend his shield."""
    master.goto("/")
    master.get_by_role("link", name="The Ford").first.click()
    open_scene(master, "The morning after")
    press(master, "Start the fight")
    for name, side in (("Ada", "Red"), ("Bo", "Blue")):
        enlist(master, name, side)
    bo = master.locator(".candidate", has=master.get_by_role("checkbox", name="Bo"))
    bo.get_by_label("Enters the fight").select_option("Rested")
    assert_only_words(master)
    with master.expect_navigation():
        press(master, "Start the fight")
    expect(master.locator("#field")).to_contain_text(
        re.compile(r"Ada\s+winded.*Bo\s+fresh.*splinters", re.S)
    )
