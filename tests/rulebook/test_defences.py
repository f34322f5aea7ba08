"""A defence in the rule book's form, its words and its spreadsheet."""

import pytest

from apps.campaigns.models import Campaign
from apps.campaigns.starter import install_starter_library
from apps.rulebook.spreadsheets import AbilitySpreadsheet
from tests.factories import CampaignFactory

PARRY = {
    "name": "Parry",
    "kind": "defence",
    "defence_against": "12",
    "defence_factor": "0,5",
    "defence_counter": "sword",
    "defence_counter_on": "any",
    "defence_covers": "on",
}


@pytest.fixture
def turns(cast):
    Campaign.objects.update(system="turns")
    return Campaign.objects.get(pk=cast.campaign.pk)


def carry_out(campaign, text):
    preview = AbilitySpreadsheet(campaign).preview(text, None)
    if not preview.errors:
        AbilitySpreadsheet(campaign).carry_out(text, None, version=preview.version)
    return [error.message for error in preview.errors]


def test_a_defence_is_entered_and_told_in_words(turns, master, url, fill):
    page = master.post(url("ability_create"), fill(url("ability_create"), **PARRY), follow=True)
    assert turns.abilities.get(name="Parry").spec == {
        "kind": "defence",
        "defence": {
            "against": 12,
            "factor": 0.5,
            "counter": "sword",
            "counter_on": "any",
            "covers": True,
        },
    }
    words = "a defence · attacks must beat 12 · damage taken ×0.5 · counter-attack: Sword, hit or"
    assert words in page.text


def test_another_kind_stores_no_defence_and_is_refused_one(turns, master, url, fill):
    address = url("ability_create")
    master.post(address, fill(address, name="Jab", damage="1"))
    assert "defence" not in turns.abilities.get(name="Jab").spec
    refused = master.post(address, fill(address, **PARRY | {"kind": "action"}))
    assert "Only a defence meets attacks" in refused.text


def test_timeline_offers_no_counter(cast, master, url, fill):
    fields = fill(url("ability_create"))
    assert ("defence_against" in fields, "defence_counter" in fields) == (True, False)


def test_a_counter_stays_an_attack(turns, master, url, fill):
    address = url("ability_edit", "sword")
    harmless = {"damage": "", "accuracy": "", "name": "Sword"}
    itself = master.post(address, fill(address, **PARRY | harmless))
    assert "must be one of the rule book’s attacks" in itself.text

    master.post(url("ability_create"), fill(url("ability_create"), **PARRY))
    refused = master.post(address, fill(address, kind="action", **harmless))
    assert "the counter-attack of “Parry”" in refused.text
    assert "must stay an attack" in carry_out(turns, "Name,Kind,Damage\nSword,action,")[0]


def test_a_table_names_a_counter_of_its_own_and_moves_to_another_campaign(turns):
    table = "Name,Kind,Damage,Counter\nParry,defence,,riposte\nRiposte,,3,\nWard,defence,,"
    assert carry_out(turns, table) == []
    other = CampaignFactory()
    install_starter_library(other)
    assert carry_out(other, AbilitySpreadsheet(turns).export()) == []

    for campaign in (turns, other):
        parry, riposte, ward = (
            campaign.abilities.get(name=n) for n in ("Parry", "Riposte", "Ward")
        )
        assert parry.spec == {"kind": "defence", "defence": {"counter": riposte.key}}
        assert ward.spec == {"kind": "action"}


@pytest.mark.parametrize(
    ("counter", "reason"), [("Nothing", "no ability called “Nothing”"), ("Wave", "must be one of")]
)
def test_a_table_is_told_of_a_counter_that_is_no_attack(turns, counter, reason):
    [error] = carry_out(turns, f"Name,Counter\nParry,{counter}\nWave,")
    assert reason in error
