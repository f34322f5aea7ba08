from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.pages import enlist, open_scene, press
from tests.fights import make_duel


def reward(page, row, what, amount, to="Everyone"):
    page.get_by_label("What", exact=True).nth(row).select_option(label=what)
    page.get_by_label("How much").nth(row).fill(amount)
    page.get_by_label("To whom").nth(row).select_option(label=to)


def test_wounds_and_rewards_reach_the_sheet_and_the_next_fight(open_page):
    duel = make_duel("turns", title="The bridge")
    duel.campaign.stats.create(name="Experience")
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.post(duel.bo, duel.bolt_at(duel.ada), {"id": "up", "use": duel.shield.key})
    duel.publish()

    master = open_page(duel.master, phone=True)
    master.goto(f"/scenes/{duel.scene_key}/end/")
    master.get_by_text("Keep for later fights").click()
    expect(master.locator("main")).to_contain_text("Bo: Health −4")
    master.get_by_label("Wounds").check()
    master.get_by_text("Rewards", exact=True).click()
    reward(master, 0, "Experience", "50")
    reward(master, 1, "Experience", "25", to="Bo")
    assert_usable(master)
    with master.expect_navigation():
        press(master, "End the fight")

    player = open_page(duel.bo.controller, phone=True)
    player.goto(duel.bo.character.get_absolute_url())
    present = player.locator("#present")
    expect(present.locator("dd")).to_have_text(["6 rested: 10", "75 sheet: 0"])
    expect(present.get_by_role("button")).to_have_count(0)

    master.goto(duel.bo.character.get_absolute_url())
    press(master, "Change the state")
    master.get_by_label("Health").fill("7")
    master.get_by_label("Reason").fill("A night at the inn")
    assert_usable(master)
    press(master, "Save the state")
    master.get_by_text("What has happened").click()
    expect(master.locator("#present li")).to_contain_text(["Health +1", "+75", "Health −4"])
    assert_usable(master)

    scene = open_scene(master, "The ford")
    master.goto(f"/scenes/{scene}/start/")
    enlist(master, "Ada", "red")
    enlist(master, "Bo", "blue")
    ada = master.locator(".candidate", has_text="Ada")
    ada.get_by_label("Enters the fight").select_option(label="Rested")
    assert_usable(master)
    with master.expect_navigation():
        press(master, "Start the fight")
    states = duel.campaign.scenes.get(key=scene).current_round.states.values()
    assert [(each.health, max(each.stats.values())) for each in states] == [(10, 50), (7, 75)]
