from django.urls import reverse
from playwright.sync_api import expect

from apps.campaigns.models import System
from tests.browser.checks import assert_usable
from tests.factories import CharacterFactory, MasterFactory


def test_a_d20_game_is_set_up_on_a_phone(open_page):
    master = MasterFactory(campaign__system=System.TURNS)
    campaign, page = master.campaign, open_page(master, phone=True)
    CharacterFactory(campaign=campaign, name="Ada", stats={"strength": 12})
    CharacterFactory(campaign=campaign, name="Bo", stats={"strength": 20})

    page.goto(reverse("options", args=[campaign.key]))
    page.get_by_text("Checks and dice").click()
    page.get_by_label("How attacks are judged").select_option("d20 with criticals")
    expect(page.get_by_label("The attack", exact=True)).to_have_value("1d20 + accuracy")
    page.get_by_label("Dice from").first.fill("19")
    expect(page.get_by_label("How attacks are judged")).to_have_value("custom")
    page.get_by_text("Types of damage").click()
    page.get_by_label("Name of the type").first.fill("fire")
    page.get_by_label("Armour against it").first.select_option("Nothing helps")
    page.get_by_text("Rolled initiative").click()
    page.get_by_label("Initiative roll").first.fill("1d20 + evasion")
    expect(page.get_by_text("usually about")).to_be_visible()
    expect(page.locator("[name=initiative_1_amount]")).to_be_visible()
    expect(page.locator("[name=initiative_2_amount]")).to_be_hidden()
    assert_usable(page)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("The options are saved.")).to_be_visible()

    page.goto(reverse("ability_create", args=[campaign.key]))
    page.get_by_label("Name", exact=True).fill("Fireball")
    damage = page.get_by_label("Damage", exact=True)
    damage.press_sequentially("1d8 + str")
    page.get_by_role("button", name="strength", exact=True).click()
    page.keyboard.type(" / 5")
    expect(page.get_by_text("1d8 + 12 / 5 = from 3 to 10")).to_be_visible()
    page.get_by_label("Worked out for").select_option("Bo")
    expect(page.get_by_text("1d8 + 20 / 5 = from 5 to 12")).to_be_visible()
    page.get_by_role("button", name="target.health").click()
    expect(page.get_by_text("what a scene may hide: target.health")).to_be_visible()
    assert_usable(page)
    page.get_by_label("Damage type").select_option("fire")
    page.get_by_text("Its own check").click()
    page.get_by_label("How it is judged").select_option("Saving throw for half")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("li:target")).to_contain_text("1d8 + strength / 5 + target.health · fire")

    campaign.refresh_from_db()
    assert campaign.options["check"]["degrees"][0]["natural"][0] == 19
    assert campaign.abilities.get().spec["check"]["degrees"][0]["factor"] == 0.5

    page.goto(reverse("rules", args=[campaign.key]))
    expect(page.locator("#G6")).to_be_visible()
    expect(page.locator("#G3")).to_be_hidden()
    page.goto(reverse("rules", args=[campaign.key], fragment="G3"))
    expect(page.locator("#G3")).to_be_in_viewport()
