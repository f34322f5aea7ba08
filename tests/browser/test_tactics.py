"""A set piece of each rule system, and one of house rules, played through the forms."""

import re

from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.composing import add_response, choose, declare, plan_rows, send, settle
from tests.browser.house_rules import enter_house_rules
from tests.browser.pages import enlist, fill_sheet, open_scene, press, result_of
from tests.factories import AbilityFactory, CampaignFactory, MasterFactory
from tests.fights import make_duel


def at_the_scene(open_page, duel, member):
    page = open_page(member)
    page.goto(duel.scene.get_absolute_url())
    return page


def test_an_ambush_delays_the_shield_raised_in_response(open_page):
    duel = make_duel()
    ada = at_the_scene(open_page, duel, duel.ada.controller)
    declare(ada, "Bolt", "Bolt")
    ada.locator("#unfold_stance").click()
    ada.locator("#id_stance-conceal").select_option("stealth")
    settle(ada)
    send(ada)
    bo = at_the_scene(open_page, duel, duel.bo.controller)
    add_response(bo, "Shield")
    send(bo)

    master = open_page(duel.master)
    mastering.resolve_round(master, duel.scene_key)

    # Surprised, Bo needs 1 s to react: too late for the first bolt, in time for the second.
    expect(result_of(master, 1)).to_contain_text(re.compile(r"1 s · Ada → Bo · Bolt: hit"))
    expect(result_of(master, 1)).to_contain_text("1.3 s · Bo")
    expect(result_of(master, 1)).to_contain_text("1.5 s · Ada → Bo · Bolt: blocked")
    assert duel.health(duel.bo) == 6


def test_a_hit_breaks_a_preparation(open_page):
    campaign = CampaignFactory(system="turns")
    meteor = {"kind": "attack", "preparation": 2, "damage": 8}
    AbilityFactory(campaign=campaign, name="Meteor", spec=meteor, is_common=True)
    duel = make_duel(campaign=campaign)
    ada = at_the_scene(open_page, duel, duel.ada.controller)
    master = open_page(duel.master)
    declare(ada, "Preparation turn: Meteor")
    send(ada)
    mastering.resolve_round(master, duel.scene_key)
    expect(master.locator("#field")).to_contain_text("Preparation turn (Meteor): 1 of 2")

    bo = at_the_scene(open_page, duel, duel.bo.controller)
    declare(bo, "Bolt")
    send(bo)
    mastering.resolve_round(master, duel.scene_key)

    expect(master.locator("#field")).to_contain_text("Preparation turn (Meteor): broken by a hit")
    assert duel.round.opening[duel.ada.key]["charging"] is None


def make_sheet(page, name, numbers, *, is_npc=False):
    kind = "New non-player character" if is_npc else "New player character"
    fill_sheet(page, name, numbers, button=kind)
    with page.expect_navigation():
        press(page, "Create the character")


def start_house_fight(page):
    """Six skeletons in a rank whose first is 10 m from the mage, and a seventh far behind."""
    make_sheet(page, "Knight", {"Maximum health": 100, "Strength": 120, "Dexterity": 50})
    make_sheet(page, "Mage", {"Maximum health": 100, "Dexterity": 70})
    make_sheet(page, "Guard", {"Maximum health": 100, "Armour": 20, "Dexterity": 10}, is_npc=True)
    make_sheet(page, "Skeleton", {"Maximum health": 30}, is_npc=True)
    make_sheet(page, "Straggler", {"Maximum health": 30}, is_npc=True)
    scene_key = open_scene(page, "The barrow")
    press(page, "Start the fight")
    enlist(page, "Knight", "Red", x=0, y=0)
    enlist(page, "Mage", "Red", x=0, y=3)
    enlist(page, "Guard", "Blue", x=1, y=0)
    enlist(page, "Skeleton", "Blue", x=10, y=0, copies=6)
    enlist(page, "Straggler", "Blue", x=10, y=8)
    with page.expect_navigation():
        press(page, "Start the fight")
    return scene_key


def write_for(page, name, *actions):
    page.get_by_text("Write or edit a post for…").click()
    with page.expect_navigation():
        page.locator(".writing").get_by_role("link", name=name, exact=True).click()
    declare(page, *actions)


def test_a_real_games_house_rules_give_its_numbers(open_page):
    member = MasterFactory(campaign__system="turns")
    page = open_page(member)
    enter_house_rules(page, member.campaign)
    scene_key = start_house_fight(page)
    expect(page.locator("#status")).to_contain_text("Still to post: Mage, Knight, Guard")

    declare(page, "Preparation turn: Fireball", "Potion")
    send(page)
    write_for(page, "Knight", ("Longsword", "Guard"))
    send(page)
    mastering.resolve_round(page, scene_key)
    expect(result_of(page, 1).locator(".hit", has_text="health −32")).to_have_count(2)
    expect(result_of(page, 1).locator(".standings")).to_contain_text("Guard 36/100")

    declare(page, "Fireball")
    row = plan_rows(page).first
    choose(page, row, target="a point on the map")
    row.get_by_label("East").fill("10")
    row.get_by_label("North").fill("3,75")
    page.locator("#add_steps").click()
    plan_rows(page).nth(1).locator("select[name$='-use']").select_option(
        member.campaign.abilities.get(name="Potion").key
    )
    expect(plan_rows(page).nth(1)).to_contain_text("uses")
    page.locator("#send").click()
    send(page, "#send_anyway")
    mastering.resolve_round(page, scene_key)

    standings = result_of(page, 2).locator(".standings")
    expect(standings.locator("li", has_text=re.compile(r"Skeleton \d 0/30"))).to_have_count(6)
    expect(standings).to_contain_text("Straggler 30/30")
    expect(result_of(page, 2).locator(".cancelled", has_text="Potion")).to_have_count(1)
