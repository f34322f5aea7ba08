"""The main job, from three sign-ups to the archive, through the forms alone."""

from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.checks import assert_usable
from tests.browser.composing import add_response, declare, send, write_post
from tests.browser.pages import (
    enlist,
    fill_sheet,
    open_scene,
    open_tab,
    press,
    result_of,
    sign_up,
)

BOLT = "Magic bolt"


def found_campaign(master):
    master.goto("/accounts/signup/")
    sign_up(master, "The master")
    press(master, "New campaign")
    master.get_by_label("Name of the campaign").fill("The Bridge")
    press(master, "Create the campaign")
    open_tab(master, "Members")
    press(master, "Make an invitation link")
    return master.locator("input[readonly]").first.input_value()


def join(player, master, invitation, name, numbers):
    player.goto(invitation)
    press(player, "Sign up")
    sign_up(player, f"Player of {name}")
    press(player, "Join the campaign")
    fill_sheet(player, name, numbers, [BOLT, "Shield"])
    with player.expect_navigation():
        press(player, "Send for approval")
    open_tab(master, "Characters")
    master.get_by_role("link", name=name, exact=True).click()
    with master.expect_navigation():
        press(master, "Approve")


def go_to_own_move(player):
    player.goto("/")
    player.get_by_role("link", name="Your post").click()


def test_a_master_and_two_players_fight_three_rounds_to_the_end(open_page):
    master, ada, bo = open_page(), open_page(phone=True), open_page(phone=True)
    invitation = found_campaign(master)
    join(ada, master, invitation, "Ada", {"Accuracy": 4, "Evasion": 4})
    join(bo, master, invitation, "Bo", {"Accuracy": 3, "Evasion": 4})
    scene_key = open_scene(master, "Duel at dawn")
    write_post(master, "Mist lies on the river.")
    press(master, "Start the fight")
    enlist(master, "Ada", "Red")
    enlist(master, "Bo", "Blue")
    assert_usable(master)
    with master.expect_navigation():
        press(master, "Start the fight")

    # Two bolts of 2 each hit; Bo's is dodged.
    go_to_own_move(ada)
    write_post(ada, "Ada strikes first.", BOLT, BOLT)
    expect(ada.locator("#status")).to_contain_text("Still to post: Bo")
    go_to_own_move(bo)
    write_post(bo, "Bo answers.", BOLT)
    mastering.resolve_round(master, scene_key, "Sparks cross in the mist.")
    go_to_own_move(bo)
    first = result_of(bo, 1)
    expect(first).to_contain_text("Sparks cross in the mist.")
    expect(first).to_contain_text("Ada → Bo · Magic bolt: hit (accuracy 4 ≥ evasion 4), health −2")
    expect(first).to_contain_text("Bo → Ada · Magic bolt: miss (accuracy 3 < evasion 4)")
    expect(first.locator("p.state")).to_have_text(["Ada 10/10", "Bo 6/10"])
    assert_usable(bo)

    # A shield takes one bolt, and the master lets Bo's own through.
    declare(bo, BOLT)
    add_response(bo, "Shield")
    send(bo)
    go_to_own_move(ada)
    write_post(ada, "Again.", BOLT, BOLT)
    mastering.open_desk(master, scene_key)
    mastering.close(master)
    mastering.press(mastering.line(master, "Bo → Ada"), "Hit")
    mastering.publish(master)
    expect(result_of(master, 2)).to_contain_text("blocked")
    expect(result_of(master, 2).locator("p.state")).to_have_text(["Ada 8/10", "Bo 4/10"])

    go_to_own_move(ada)
    write_post(ada, "To the end.", BOLT, BOLT)
    go_to_own_move(bo)
    write_post(bo, "Bo lowers his hand.")
    mastering.resolve_round(master, scene_key, "It is over.")
    expect(result_of(master, 3).locator("p.state")).to_have_text(["Ada 8/10", "Bo 0/10"])

    press(master, "One side is left: end the fight")
    with master.expect_navigation():
        press(master, "End the fight")
    bo.reload()
    expect(bo.locator("#status")).to_contain_text("Winner: Ada")
    expect(bo.locator("#thread")).to_contain_text("Bo lowers his hand.")
    expect(bo.get_by_role("link", name="Edit", exact=True)).to_have_count(0)


def test_a_new_user_publishes_a_sample_fights_first_result(open_page):
    page = open_page(phone=True)
    page.goto("/")
    assert_usable(page)
    press(page, "Sign up and try a sample fight")
    sign_up(page, "Newcomer")
    assert_usable(page)
    page.get_by_role("button", name="Play it").first.click()
    write_post(page, "Ada answers with fire.", "Fireball")
    mastering.close(page)
    mastering.publish(page)
    expect(result_of(page, 1).locator("p.state")).to_have_text(["Ada 6/10", "Bo 6/10"])

    page.get_by_role("link", name="How it was worked out").click()
    page.get_by_text("Why?").first.click()
    assert_usable(page)
    page.get_by_role("link", name="C5").first.click()
    expect(page.locator("#C5")).to_be_in_viewport()
