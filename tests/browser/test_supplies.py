from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.composing import declare, send
from tests.browser.pages import enlist, open_scene, press, result_of
from tests.factories import CampaignFactory, CharacterFactory, MasterFactory, MemberFactory


def start_entry(page, campaign, button, name, *sections):
    page.goto(f"/campaigns/{campaign.key}/rulebook/")
    press(page, button)
    page.get_by_label("Name", exact=True).fill(name)
    for section in sections:
        page.locator("summary", has_text=section).first.click()


def save_entry(page):
    with page.expect_navigation():
        page.get_by_label("Name", exact=True).press("Enter")
    expect(page.locator("body")).to_contain_text("Saved:")


def write_rule_book(page, campaign):
    page.goto(f"/campaigns/{campaign.key}/rulebook/stats/")
    page.get_by_label("A new stat").fill("Mana")
    page.get_by_label("It is a pool").check()
    press(page, "Add the stat")
    expect(page.get_by_role("link", name="Set how the pool starts")).to_be_visible()

    start_entry(page, campaign, "Add an item", "Wand")
    page.get_by_label("It works only in hand").check()
    save_entry(page)
    start_entry(page, campaign, "Add an item", "Ember")
    save_entry(page)

    start_entry(page, campaign, "Add an ability", "Scorch", "Pools", "Items")
    page.locator("[name=damage]").fill("4")
    page.get_by_label("Paid from").first.select_option(label="Mana")
    page.get_by_label("Price").first.fill("6")
    page.get_by_role("checkbox", name="Wand").check()
    page.get_by_label("Used-up item").first.select_option(label="Ember")
    save_entry(page)

    page.get_by_role("link", name="Wand").click()
    page.locator("summary", has_text="Abilities that come with it").click()
    page.get_by_role("checkbox", name="Scorch").check()
    save_entry(page)


def test_a_master_enters_a_pool_and_items_and_a_player_runs_out(open_page):
    campaign = CampaignFactory(system="turns")
    player = MemberFactory(campaign=campaign)
    ada = CharacterFactory(campaign=campaign, name="Ada", owner=player)
    CharacterFactory(campaign=campaign, name="Ogre", is_npc=True)
    master, page = open_page(MasterFactory(campaign=campaign)), open_page(player, phone=True)
    write_rule_book(master, campaign)

    page.goto(f"{ada.get_absolute_url()}edit/")
    page.get_by_role("textbox", name="Mana").fill("10")
    page.get_by_label("Wand: in hand").check()
    page.get_by_role("textbox", name="Ember").fill("3")
    press(page, "Save the character")
    expect(page.locator(".changes")).to_contain_text("Ember: 0 → 3")
    master.goto(ada.get_absolute_url())
    press(master, "Approve")

    scene = open_scene(master, "The den")
    master.goto(f"/scenes/{scene}/start/")
    enlist(master, "Ada", "red")
    enlist(master, "Ogre", "blue")
    press(master, "Start the fight")
    expect(master.locator("#field")).to_contain_text("Mana 10/10")
    page.goto(f"/scenes/{scene}/")
    declare(page, ("Scorch", "Ogre"))
    send(page)
    mastering.resolve_round(master, scene)

    expect(result_of(master, 1)).to_contain_text("Ogre 6/10")
    page.reload()
    expect(page.locator("#field")).to_contain_text("Mana 4/10")
    expect(page.locator("#field")).to_contain_text("Wand (in hand) · Ember ×2")
    declare(page, ("Scorch", "Ogre"))
    expect(page.locator("#post-form")).to_contain_text("not enough", ignore_case=True)

    master.goto(f"/scenes/{scene}/fighters/{ada.fighters.get().key}/")
    master.get_by_label("Mana, out of 10").fill("9")
    master.get_by_label("Wand: in hand").uncheck()
    press(master, "Save the state")
    master.goto(f"/scenes/{scene}/")
    expect(master.locator("main")).to_contain_text("Mana 9; nothing in hand")
