from pathlib import Path

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from apps.campaigns.models import System
from apps.campaigns.starter import install_starter_library
from tests.browser.checks import assert_usable
from tests.browser.house_rules import enter_house_rules
from tests.factories import MasterFactory, MemberFactory

SAMPLES = Path(__file__).parents[1] / "sheets" / "samples"


@pytest.fixture
def master(transactional_db):
    master = MasterFactory()
    install_starter_library(master.campaign)
    return master


def test_a_real_games_rules_are_entered_through_the_forms(open_page):
    master = MasterFactory(campaign__system=System.TURNS)
    campaign, page = master.campaign, open_page(master)

    enter_house_rules(page, campaign)

    for facts in [
        "damage 16 + strength / 5 · 2 blows · range 2 m · full action",
        "damage 12 + dexterity / 5 · range 30 m",
        "damage 30 · range 30 m · everyone else within 4 m · full action · 1 preparation turn",
        "heals 20 · short action · 1 use a fight",
    ]:
        expect(page.get_by_text(facts)).to_be_visible()
    campaign.refresh_from_db()
    assert campaign.options == {"armour": "percent", "order_by": campaign.stats.get().key}


def test_a_condition_and_an_ability_that_brings_it_on_a_phone(open_page, master):
    page = open_page(master, phone=True)
    page.goto(reverse("rulebook", args=[master.campaign.key]))
    assert_usable(page)

    page.get_by_role("button", name="Add a condition").click()
    page.get_by_label("Name", exact=True).fill("Blinded")
    stats = page.get_by_role("combobox", name="Stat")
    expect(stats).to_have_count(1)
    stats.select_option("Accuracy")
    expect(stats).to_have_count(2)
    page.get_by_role("textbox", name="Add").fill("−3")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("li:target")).to_contain_text("accuracy −3")

    page.get_by_role("link", name="Edit : Magic bolt").click()
    page.get_by_role("combobox", name="Condition").select_option("Blinded")
    page.get_by_label("Damage", exact=True).fill("2 + (1к6")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".errorlist")).to_contain_text("never closed. Here: 2 + ▸(1к6")
    assert_usable(page)
    page.get_by_label("Damage", exact=True).fill("2+1к6-1")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("li:target")).to_contain_text("damage 2 + 1d6 − 1 · brings: Blinded")


def test_a_player_follows_a_link_to_a_clause(open_page, master):
    page = open_page(MemberFactory(campaign=master.campaign), phone=True, color_scheme="dark")

    page.goto(reverse("rules", args=[master.campaign.key], fragment="T8"))

    expect(page.get_by_role("heading", name="T8 Reaction")).to_be_in_viewport()
    assert_usable(page)


def test_a_spreadsheet_is_previewed_and_imported(open_page, master):
    page = open_page(master, phone=True)
    page.goto(reverse("sheet_import", args=[master.campaign.key, "abilities"]))

    page.get_by_label("A file").set_input_files(SAMPLES / "abilities-it.csv")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("To add: 3.")).to_be_visible()
    assert_usable(page)
    page.get_by_role("button", name="Import").click()

    expect(page.get_by_text("Added: 3.")).to_be_visible()
    expect(page.get_by_text("damage 2 · accuracy −1 · range 7.5 m")).to_be_visible()


def test_a_table_is_mended_in_its_preview(open_page, master):
    page = open_page(master, phone=True)
    page.goto(reverse("sheet_import", args=[master.campaign.key, "abilities"]))
    table = b"Kit,Cost,Reach,Damage\nPike,5 gp,10,1d10 piercing\nSword,2 gp,5,special"
    page.get_by_label("A file").set_input_files(
        {"name": "kit.csv", "mimeType": "text/csv", "buffer": table}
    )
    page.get_by_role("button", name="Preview").click()

    page.get_by_label("A Kit").select_option("Name")
    page.get_by_label("B Cost").select_option("")
    page.get_by_label("C Reach").select_option("Range, in feet")
    page.get_by_role("button", name="Apply these choices").click()
    page.get_by_label("Leave out what can’t be read").check()
    page.get_by_role("button", name="Apply these choices").click()
    expect(page.get_by_text("These cells are left out")).to_be_visible()
    assert_usable(page)
    page.get_by_role("button", name="Import").click()

    expect(page.get_by_text("Added: 1. Updated: 1.")).to_be_visible()
    assert master.campaign.abilities.get(name="Pike").spec["range"] == 3.048
