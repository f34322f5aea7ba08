"""A d20 game that is played on a forum: its master enters the posts and the rolls."""

import re

from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.composing import declare, send
from tests.browser.games.playing import (
    assert_published,
    card_of,
    complete,
    problem_of,
    write_for,
)
from tests.browser.games.setting_up import Game, fill_in
from tests.browser.pages import result_of

AGILITY = {"Archer": 3, "Mage": 1, "Goblin": 2, "Salamander": 0, "Ogre": -1}
HEROES = ["Archer 40/40", "Mage 40/40"]


def write_rule_book(game):
    game.add_stats("Agility", "Fireproofing")
    game.set_options(
        {
            "How attacks are judged": "d20 with criticals",
            "Derived stat": "Evasion",
            "Formula": "10 + Agility",
            "Name of the type": "fire",
            "Armour against it": "Nothing helps",
            "Resistance to it": "Fireproofing",
            "Initiative roll": "1d20 + Agility",
        }
    )
    game.add_item("Arrow")
    shot = {"Damage": "1d8 + Agility", "Accuracy bonus": "Agility", "Used-up item": "Arrow"}
    game.add_ability("Shot", shot)
    game.add_ability(
        "Fireball",
        {
            "Damage": "3d6",
            "Damage type": "fire",
            "Radius, m": 3,
            "How it is judged": "Saving throw for half",
            "What it must beat": "1d20 + target.Agility",
        },
    )


def write_sheets(game):
    def add(name, values, abilities=()):
        stats = {"Maximum health": 40, "Agility": AGILITY[name]}
        game.add_character(name, stats | values, abilities)

    monster = {"Non-player character": True}
    add("Archer", {"Arrow": 2}, ["Shot"])
    add("Mage", {}, ["Fireball"])
    add("Goblin", monster)
    add("Salamander", monster | {"Fireproofing": 50})
    add("Ogre", monster | {"Armour": 2})


def assert_initiative_sets_the_order(page):
    told = re.findall(r"(\w+) \(initiative (\d+)\)", page.locator("#thread").inner_text())
    totals = {name: int(total) for name, total in told}
    assert totals.keys() == AGILITY.keys()
    assert all(1 <= totals[name] - AGILITY[name] <= 20 for name in totals)
    assert list(totals.values()) == sorted(totals.values(), reverse=True)
    expect(page.locator("#status")).to_contain_text(f"Still to post: {', '.join(totals)}")


def shoot(page, target, rolls):
    write_for(page, "Archer")
    declare(page, ("Shot", target))
    complete(page.locator("#rolls"), rolls)
    send(page)


def give_rolls(page, line, rolls):
    mastering.choose(line).get_by_role("button", name="Rule…").first.click()
    panel = page.locator(".panel form")
    expect(panel).to_be_visible()
    fill_in(panel, rolls)
    mastering.press(panel, "Rule")


def test_forum_rolls_give_a_critical_a_save_and_an_empty_quiver(open_page):
    master = open_page()
    game = Game(master, "The warren")
    write_rule_book(game)
    write_sheets(game)
    scene = game.start_fight(
        "The cave mouth",
        {"Mode": "PvE: everyone defends for free"},
        red={"Archer": 0, "Mage": 1},
        blue={"Goblin": 10, "Salamander": 11, "Ogre": 12},
    )
    assert_initiative_sets_the_order(master)
    expect(card_of(master, "Archer")).to_contain_text("Arrow ×2")

    shoot(master, "Ogre", {"Attack roll: 1d20": "20", "Damage roll: 1d8": "5"})
    mastering.resolve_round(master, scene)
    # (5 + 3) × 2, less armour 2.
    assert_published(
        master,
        1,
        lines=[
            "Archer → Ogre · Shot: hit (Critical, attack 23 ≥ defence 9), health −14",
            "attack roll 1d20: [20] (rolled elsewhere), damage roll 1d8: [5] (rolled elsewhere)",
        ],
        states=[*HEROES, "Goblin 40/40", "Salamander 40/40", "Ogre 26/40"],
    )
    expect(result_of(master, 1).locator(".ruling")).to_have_count(0)

    shoot(master, "Goblin", {"Attack roll: 1d20": "8"})
    write_for(master, "Mage")
    declare(master, ("Fireball", "Salamander"))
    complete(master.locator("#rolls"), {"Damage roll: 3d6": "3d6: [6, 5, 4] = 15"})
    send(master)
    mastering.open_desk(master, scene)
    mastering.close(master)
    for name, face in {"Goblin": 13, "Salamander": 14, "Ogre": 15}.items():
        give_rolls(master, mastering.line(master, f"Mage → {name}"), {"Target’s roll: 1d20": face})
    mastering.publish(master)
    # The arrow's 8 + 3 falls short of 10 + 2. Against the fireball's 15, the goblin's 13 + 2 ties
    # and saves, for 15 / 2. The salamander fails and resists half. The ogre's armour is no help.
    assert_published(
        master,
        2,
        lines=[
            "Archer → Goblin · Shot: miss (attack 11 < defence 12)",
            "Mage → Goblin · Fireball: miss (Saved, attack 15 = defence 15), health −7 (fire)",
            "Mage → Salamander · Fireball: hit (attack 15 ≥ defence 14), health −7 (fire)",
            "Mage → Ogre · Fireball: hit (attack 15 ≥ defence 14), health −15 (fire)",
        ],
        states=[*HEROES, "Goblin 33/40", "Salamander 33/40", "Ogre 11/40"],
    )

    expect(card_of(master, "Archer")).not_to_contain_text("Arrow")
    write_for(master, "Archer")
    declare(master, ("Shot", "Ogre"))
    expect(problem_of(master, 0)).to_have_text("Arrow: none is left.")
