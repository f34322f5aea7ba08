"""A duel without dice: weapons to draw, a parry, mana, a potion, a wolf, and wounds that last."""

from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.composing import declare, send, write_post
from tests.browser.games.playing import assert_published, card_of, problem_of
from tests.browser.games.setting_up import Game, fill_in, submit
from tests.factories import MemberFactory

WOLF = "Wolf 10/10 · owner: Marco · acts only on command"


def write_rule_book(game):
    game.add_stats("Dexterity", pools=["Mana"])
    game.set_options(
        {
            "Initiative roll": "Dexterity",
            "Armour takes off": "a percentage",
            "Derived stat": "Accuracy",
            "Formula": "Dexterity",
        }
    )
    game.add_item("Sword", held=True)
    game.add_item("Potion")
    game.add_ability("Draw", {"Items that it takes in hand": 1}, for_everyone=True)
    cut = {"Damage": "16 + Strength / 5", "Blows": 2, "Range, m": 2, "Sword": True}
    game.add_ability("Double cut", cut, for_everyone=True)
    parry = {"Kind": "Defence", "Attacks must beat": "Strength / 2", "Damage taken, ×": 0.75}
    game.add_ability("Parry", parry | {"Sword": True}, for_everyone=True)
    drink = {"Healing": 20, "Range, m": 0, "Used-up item": "Potion"}
    game.add_ability("Drink", drink, for_everyone=True)
    game.add_ability("Flame", {"Damage": 15, "Paid from": "Mana", "Price": 6})
    game.add_ability("Bite", {"Damage": 8, "Range, m": 3})


def write_sheets(game, livia, marco):
    both = {"Maximum health": 100, "Sword": 1}
    game.add_character("Livia", both | {"Played by": livia.name, "Strength": 120, "Dexterity": 70})
    stats = {"Strength": 90, "Dexterity": 50, "Armour": 20, "Mana": 10}
    gear = {"Potion": 1, "Sword: in hand": True}
    game.add_character("Marco", both | stats | gear | {"Played by": marco.name}, ["Flame"])
    game.add_creature("Marco", "Wolf", {"Dexterity": 80, "Acts only on command": True}, ["Bite"])
    command = {"It commands one of the user’s creatures": True}
    game.add_ability("Command", command, for_everyone=True)


def livia_draws_and_marco_parries(master, livia, marco, scene):
    livia.goto(f"/scenes/{scene}/")
    order = "Livia (initiative 70), Marco (initiative 50), Wolf"
    expect(livia.locator("#thread")).to_contain_text(order)
    expect(livia.locator("#status")).to_contain_text("Turn: Livia")
    declare(livia, ("Double cut", "Marco"))
    expect(problem_of(livia, 0)).to_have_text("Sword: not in hand. Take it in hand first.")
    declare(livia, "Draw", ("Double cut", "Marco"))
    expect(livia.locator("#post-form .problem")).to_have_count(0)
    send(livia)

    marco.goto(f"/scenes/{scene}/")
    incoming = marco.locator("#incoming")
    expect(incoming).to_contain_text("Livia · Double cut")
    incoming.get_by_role("button", name="Parry").click()
    expect(incoming).to_contain_text("met by: Parry")
    send(marco)

    mastering.open_desk(master, scene)
    mastering.close(master)
    second_blow = mastering.choose(mastering.line(master, "blow 2"))
    mastering.press(second_blow.locator(".tools").first, "Half")
    mastering.publish(master)
    # Dexterity 70 beats the parry's 90 / 2. A blow is 16 + 120 / 5 = 40: the parry leaves 30 and
    # armour 24. Halved, it is 15 and then 12.
    assert_published(
        master,
        1,
        lines=[
            "Livia · Draw: takes in hand: Sword",
            "Double cut (blow 1): hit (defence: Parry, attack 70 ≥ defence 45), health −24",
            "The master’s ruling · Livia → Marco · Double cut (blow 2): half damage",
            "Double cut (blow 2): hit (defence: Parry, attack 70 ≥ defence 45), health −12",
        ],
        states=["Livia 100/100", "Marco 64/100 · Mana 10/10", WOLF],
    )


def marco_drinks_and_commands(master, livia, marco, scene):
    marco.goto(f"/scenes/{scene}/")
    expect(marco.locator("#status")).to_contain_text("Turn: Marco")
    expect(card_of(marco, "Marco")).to_contain_text("Potion")
    declare(marco, "Drink", "Command", ("Flame", "Livia"))
    send(marco)
    expect(marco.locator("#send")).to_have_text("Post as Wolf")
    declare(marco, ("Bite", "Livia"))
    send(marco)

    livia.goto(f"/scenes/{scene}/")
    livia.locator("#incoming").get_by_role("button", name="Parry").click()
    livia.get_by_role("checkbox", name="Bite").check()
    expect(livia.locator("#incoming li")).to_contain_text(["no defence declared", "met by: Parry"])
    send(livia)

    mastering.resolve_round(master, scene)
    # The parry's 120 / 2 would have stopped the flame, but it meets only the bite: 8 × 0.75.
    assert_published(
        master,
        2,
        lines=[
            "Marco · Drink: health +20",
            "Marco → Wolf · Command: the command is given",
            "Marco → Livia · Flame: hit (no defence, accuracy 50 ≥ evasion 0), health −15",
            "Wolf → Livia · Bite: hit (defence: Parry, attack 80 ≥ defence 60), health −6",
        ],
        states=["Livia 79/100", "Marco 84/100 · Mana 4/10", WOLF],
    )


def marco_runs_out(master, livia, marco, scene):
    livia.goto(f"/scenes/{scene}/")
    write_post(livia, "Livia waits.")
    marco.goto(f"/scenes/{scene}/")
    declare(marco, "Drink", ("Flame", "Livia"))
    expect(problem_of(marco, 0)).to_have_text("Potion: none is left.")
    expect(problem_of(marco, 1)).to_have_text("Mana: not enough. All this needs 6, and there is 4.")
    marco.locator("#send").click()
    send(marco, "#send_anyway")

    mastering.resolve_round(master, scene)
    assert_published(
        master,
        3,
        lines=[
            "Marco · Drink: the item isn’t ready (Potion)",
            "Marco → Livia · Flame: can’t be paid for (Mana)",
        ],
        states=["Livia 79/100", "Marco 84/100 · Mana 4/10", WOLF],
    )


def test_the_duel_gives_the_books_numbers_and_its_wounds_last(open_page):
    master = open_page()
    game = Game(master, "Il duello")
    players = MemberFactory.create_batch(2, campaign=game.campaign)
    write_rule_book(game)
    write_sheets(game, *players)
    livia, marco = (open_page(each, phone=True) for each in players)
    sides = {"red": {"Marco": 0}, "blue": {"Livia": 1}}
    scene = game.start_fight("The courtyard", {"Post in turn order": True}, **sides)

    livia_draws_and_marco_parries(master, livia, marco, scene)
    marco_drinks_and_commands(master, livia, marco, scene)
    marco_runs_out(master, livia, marco, scene)

    master.goto(f"/scenes/{scene}/end/")
    fill_in(master, {"Wounds": True, "Items spent and gained": True})
    submit(master, "End the fight")
    game.start_fight("The gate", {}, **sides)
    expect(card_of(master, "Livia").locator(".health")).to_have_text(["79/100"])
    expect(card_of(master, "Marco").locator(".health")).to_have_text(["84/100", "Mana 10/10"])
    expect(card_of(master, "Marco")).to_contain_text("Sword (in hand)")
    expect(card_of(master, "Marco")).not_to_contain_text("Potion")
