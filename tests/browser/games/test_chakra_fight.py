"""A game in which players choose how much to spend, and wounds count for more than health."""

from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.composing import declare, plan_rows, send
from tests.browser.games.playing import assert_published, complete, write_for
from tests.browser.games.setting_up import Game
from tests.factories import MemberFactory

TAKEN = (
    "Kaede → Guard · Wind blade (in place of: Envoy): "
    "hit (defence: Step in, accuracy 1 ≥ evasion 0), "
)


def write_rule_book(game):
    game.add_stats("Ninjutsu", pools=["Chakra"])
    game.set_options({"Recovery each round": 2})
    game.add_condition("Out", {"The bearer can’t act, move or defend": True})
    game.add_condition("Badly wounded", {"Given again, it worsens to": "Out"})
    game.add_condition("Wounded", {"Given again, it worsens to": "Badly wounded"})
    game.add_ability(
        "Wind blade",
        {
            "The player chooses an amount of": "Chakra",
            "Spends at least": 1,
            "Spends at most": 8,
            "Damage": "spent * Ninjutsu",
            "Condition": "Wounded",
        },
    )
    game.add_ability(
        "Step in",
        {
            "Kind": "Defence",
            "Range, m": 2,
            "It takes the attacks aimed at an ally within its range": True,
        },
    )


def write_sheets(game, player):
    stats = {"Ninjutsu": 3, "Chakra": 20, "Accuracy": 1}
    game.add_character("Kaede", stats | {"Played by": player.name}, ["Wind blade"])
    sturdy = {"Non-player character": True, "Maximum health": 60}
    game.add_character("Envoy", sturdy)
    game.add_character("Guard", sturdy, ["Step in"])


def strike_at_the_envoy(kaede, scene, chakra):
    kaede.goto(f"/scenes/{scene}/")
    declare(kaede, ("Wind blade", "Envoy"))
    complete(plan_rows(kaede).first, {"To spend: Chakra (1–8)": chakra})
    send(kaede)


def test_a_bodyguard_takes_the_blows_until_the_third_wound(open_page):
    master = open_page()
    game = Game(master, "The hidden valley")
    player = MemberFactory(campaign=game.campaign)
    write_rule_book(game)
    write_sheets(game, player)
    scene = game.start_fight("The road", {}, red={"Kaede": 0}, blue={"Guard": 5, "Envoy": 6})
    kaede = open_page(player, phone=True)

    # Each blow is the chakra spent × 3, and 2 chakra come back as the round ends.
    rounds = [
        (4, "health −12", "Guard 48/60 · Wounded", "Chakra 18/20"),
        (8, "health −24", "Guard 24/60 · Badly wounded", "Chakra 12/20"),
        (2, "health −6", "Guard 18/60 · Out", "Chakra 12/20"),
    ]
    for number, (chakra, harm, guard, left) in enumerate(rounds, start=1):
        strike_at_the_envoy(kaede, scene, chakra)
        master.reload()
        write_for(master, "Guard")
        incoming = master.locator("#incoming")
        expect(incoming).to_contain_text(f"Kaede · Wind blade at Envoy (Chakra: {chakra})")
        incoming.get_by_role("button", name="Step in").click()
        expect(incoming).to_contain_text("met by: Step in")
        send(master)
        mastering.resolve_round(master, scene)
        states = [f"Kaede 10/10 · {left}", guard, "Envoy 60/60"]
        assert_published(master, number, lines=[TAKEN + harm], states=states)

    # The guard has health to spare, but is out, and the envoy takes the next blow.
    expect(master.locator("#status")).to_contain_text("Still to post: Kaede, Envoy")
    expect(master.locator("#status")).not_to_contain_text("Guard")
    strike_at_the_envoy(kaede, scene, 5)
    mastering.resolve_round(master, scene)
    states = ["Kaede 10/10 · Chakra 9/20", "Guard 18/60 · Out", "Envoy 45/60 · Wounded"]
    assert_published(
        master, 4, lines=["Kaede → Envoy · Wind blade: hit (no defence"], states=states
    )
