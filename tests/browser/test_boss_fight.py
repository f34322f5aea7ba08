"""Five players against a boss and twelve minions."""

import pytest
from playwright.sync_api import expect

from apps.scenes.services.entrants import Entrant
from apps.scenes.services.roster import add_fighters, adjust_fighter
from tests.browser import composing, mastering
from tests.browser.checks import assert_usable
from tests.factories import AbilityFactory, CampaignFactory, CharacterFactory, MemberFactory
from tests.fights import make_duel


@pytest.fixture
def fight(transactional_db):
    """Five players on the red side and a boss on the blue, all but the minions."""
    campaign = CampaignFactory()
    dart = AbilityFactory(campaign=campaign, name="Dart", spec={"kind": "attack", "damage": 0.5})
    fight = make_duel(campaign=campaign)
    bo = fight.scene.fighters.get(name="Bo")
    adjust_fighter(bo, fight.master, {"side": "red"}, round_number=1)
    for place, name in enumerate(["Cy", "Dee", "Eli"], start=1):
        sheet = CharacterFactory(
            campaign=campaign, name=name, owner=MemberFactory(campaign=campaign)
        )
        add_fighters(fight.scene, fight.master, Entrant(sheet, "red", (0, place * 2)), key=name)
    fight.add_npc("Lich", side="blue", at=(12, 4), stats={"max_health": 40, "accuracy": 3})
    CharacterFactory(campaign=campaign, name="Skeleton", is_npc=True, abilities=[dart])
    return fight


def test_five_players_against_a_boss_and_twelve_minions(open_page, fight):
    page = open_page(fight.master, phone=True)
    page.goto(f"/scenes/{fight.scene_key}/roster/")
    page.get_by_label("Character").select_option(label="Skeleton")
    page.get_by_label("Copies").fill("12")
    page.get_by_role("button", name="Add to the fight").click()
    expect(page.get_by_text("Skeleton 12").first).to_be_visible()
    mastering.open_desk(page, fight.scene_key)
    page.get_by_role("link", name="Order a group").click()
    page.get_by_role("button", name="Tick the whole group").click()
    composing.declare(page, ("Dart", "Ada"))
    composing.send(page)

    lich = fight.scene.fighters.get(name="Lich")
    for player in fight.scene.fighters.filter(is_npc=False):
        fight.post(player, fight.bolt_at(lich))
    fight.post(lich, fight.bolt_at(fight.bo))
    mastering.open_desk(page, fight.scene_key)
    mastering.close(page)
    expect(page.locator(".states > li")).to_have_count(18)
    page.get_by_label("Lines to show").select_option(label="Skeleton 7")
    expect(page.locator(".lines > li:visible")).to_have_count(1)
    mastering.press(mastering.line(page, "Skeleton 7 → Ada"), "Miss")
    expect(page.locator(".lines > li:visible")).to_have_count(2)
    assert_usable(page)
    mastering.publish(page)

    for standing in ("Lich 20/40", "Ada 4.5/10", "Bo 6/10", "Skeleton 12 10/10"):
        expect(page.locator("#result-1 .standings")).to_contain_text(standing)
