from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.composing import declare, send
from tests.browser.pages import enlist, open_scene, press
from tests.factories import (
    AbilityFactory,
    CampaignFactory,
    CharacterFactory,
    MasterFactory,
    MemberFactory,
)


def add_creature(page, keeper, name, terms):
    page.goto(keeper.get_absolute_url())
    page.get_by_role("link", name="Add a creature").click()
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label(terms).check()
    press(page, "Create the character")
    expect(page.get_by_role("link", name=f"Owner: {keeper.name}")).to_be_visible()


def start_ability(page, campaign, name, under="Creatures"):
    page.goto(f"/campaigns/{campaign.key}/rulebook/abilities/new/")
    page.get_by_label("Name", exact=True).fill(name)
    page.locator("[name=is_common]").check()
    page.locator("summary", has_text=under).click()


def save_ability(page):
    with page.expect_navigation():
        page.get_by_label("Name", exact=True).press("Enter")


def test_a_player_commands_one_creature_and_summons_another_and_the_foe_flees(open_page):
    campaign = CampaignFactory(system="turns", options={"initiative": ["@reaction"]})
    player = MemberFactory(campaign=campaign)
    ada = CharacterFactory(campaign=campaign, name="Ada", owner=player, stats={"reaction": 2})
    CharacterFactory(campaign=campaign, name="Ogre", is_npc=True, stats={"reaction": 1})
    bite = {"kind": "attack", "damage": 3}
    AbilityFactory(campaign=campaign, name="Bite", spec=bite, is_common=True)

    master = open_page(MasterFactory(campaign=campaign))
    add_creature(master, ada, "Wolf", "Acts only on command")
    add_creature(master, ada, "Imp", "Joins a fight only when summoned")
    start_ability(master, campaign, "Sic")
    master.get_by_label("It commands one of").check()
    save_ability(master)
    start_ability(master, campaign, "Call")
    master.get_by_label("Creature that it summons").select_option(label="Imp (Ada)")
    master.get_by_label("Rounds that the creature stays").fill("1")
    save_ability(master)
    start_ability(master, campaign, "Flee", under="Conditions and other effects")
    master.get_by_label("The user flees the fight").check()
    save_ability(master)
    scene = open_scene(master, "The den")
    master.goto(f"/scenes/{scene}/start/")
    enlist(master, "Ogre", "blue")
    enlist(master, "Ada", "red")
    press(master, "Start the fight")

    page = open_page(player, phone=True)
    page.goto(f"/scenes/{scene}/")
    expect(page.locator("main")).to_contain_text("Ada (initiative 2), Wolf, Ogre (initiative 1)")
    declare(page, ("Sic", "Wolf"))
    send(page)
    expect(page.locator("#send")).to_have_text("Post as Wolf")
    expect(page.locator("#post-form")).not_to_contain_text("Attacks coming at you")
    declare(page, ("Bite", "Ogre"))
    send(page)
    mastering.resolve_round(master, scene)
    expect(master.locator("#result-1")).to_contain_text("7/10")

    page.goto(f"/scenes/{scene}/")
    declare(page, "Call")
    send(page)
    mastering.resolve_round(master, scene)
    expect(master.locator("main")).to_contain_text("Joining the fight: Imp")

    master.goto(f"/scenes/{scene}/")
    declare(master, "Flee")
    send(master)
    mastering.resolve_round(master, scene)
    expect(master.locator("main")).to_contain_text("Imp: out of the fight")
    expect(master.locator("#result-3")).to_contain_text("flees the fight")
    expect(master.get_by_role("button", name="One side is left")).to_be_visible()
