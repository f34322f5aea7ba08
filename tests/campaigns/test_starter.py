import pytest

from apps.campaigns.models import System
from apps.campaigns.rulebook import book_of, copy_rulebook
from apps.campaigns.starter import install_starter_library
from tests.factories import AbilityFactory, CampaignFactory, ConditionFactory

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("system", [System.TIMELINE, System.TURNS])
def test_a_blank_sheet_can_attack_from_near_and_far(system):
    campaign = CampaignFactory(system=system)
    install_starter_library(campaign)

    usable = book_of(campaign).usable_abilities(known=[])
    abilities = [each.spec for each in usable.values()]

    assert {2, 15} <= {each.range for each in abilities if each.damage}


def test_installing_again_keeps_the_masters_edits():
    campaign = CampaignFactory()
    install_starter_library(campaign)
    campaign.abilities.filter(key="bolt").update(name="Stupefy", is_retired=True)
    before = copy_rulebook(campaign)

    assert install_starter_library(campaign)["bolt"].name == "Stupefy"
    assert copy_rulebook(campaign) == before


def test_a_change_of_system_adds_only_what_is_missing():
    campaign = CampaignFactory(system=System.TIMELINE)
    sword = install_starter_library(campaign)["sword"]
    campaign.system = System.TURNS

    library = install_starter_library(campaign)

    assert library["sword"] == sword
    assert library["meteor"].spec["preparation"] == 2
    names = list(campaign.abilities.values_list("name", flat=True))
    assert len(names) == len(set(names))


def test_the_campaigns_own_entries_stand_in_for_their_namesakes():
    campaign = CampaignFactory()
    sword = AbilityFactory(campaign=campaign, name="SWORD")
    stunned = ConditionFactory(campaign=campaign, name="stunned")

    library = install_starter_library(campaign)

    assert library["sword"] == sword
    assert library["stun"].spec["applies"] == [{"condition": stunned.key, "rounds": 1}]
