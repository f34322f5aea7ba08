"""Pools and items in tables."""

import pytest
from django.utils import translation

from apps.campaigns.models import Campaign
from apps.rulebook.spreadsheets import AbilitySpreadsheet, CharacterSpreadsheet, ItemSpreadsheet
from apps.sheets import Vocabulary, read_sheet

VOCABULARY = Vocabulary(
    stats={"mana": "Mana", "ki": "Inner fire"},
    pools=["mana", "ki"],
    items=["Sword", "Sword +1", "Arrow", "Rope, silk", "Зелье"],
)


def read(kind, heading, cell, vocabulary=VOCABULARY):
    return read_sheet(kind, f"Name\t{heading}\nOne\t{cell}", vocabulary=vocabulary)


def carry_out(kind, campaign, table):
    spreadsheet = kind(Campaign.objects.get(pk=campaign.pk))
    preview = spreadsheet.preview(table, None)
    assert preview.errors == []
    return spreadsheet.carry_out(table, None, version=preview.version)


@pytest.mark.parametrize(
    ("cell", "items"),
    [
        ("Sword, arrow ×20", {"Sword": 1, "Arrow": 20}),
        ("Sword +1; Arrow x20", {"Sword +1": 1, "Arrow": 20}),
        ("20 Arrow; 2x Sword", {"Arrow": 20, "Sword": 2}),
        ("Arrow (20), зелье: 3 шт", {"Arrow": 20, "Зелье": 3}),
        ("Arrow 20,Sword.", {"Arrow": 20, "Sword": 1}),
        ('Sword; "Rope, silk" 2', {"Rope, silk": 2, "Sword": 1}),
    ],
)
def test_items_are_read_as_people_list_them(cell, items):
    assert read("characters", "Инвентарь", cell).rows[0].items == items


@pytest.mark.parametrize(
    ("heading", "cell", "spec"),
    [
        ("Pool costs", "Mana 0,5; 2 inner fire", {"costs": {"mana": 0.5, "ki": 2}}),
        ("Restores", "Mana −3", {"restores": {"mana": -3}}),
        ("Restores", "Mana: max(1, (1d6 - 2))", {"restores": {"mana": "max(1, (1d6 - 2))"}}),
        ("Uses up", "Arrow", {"consumes": {"Arrow": 1}}),
    ],
)
def test_an_abilitys_amounts_are_read(heading, cell, spec):
    assert read("abilities", heading, cell).rows[0].spec == spec


def test_a_column_named_after_the_only_pool_holds_its_costs():
    vocabulary = Vocabulary(stats={"mana": "Мана"}, pools=["mana"])

    assert read("abilities", "мана", "5", vocabulary).rows[0].spec == {"costs": {"mana": 5}}


@pytest.mark.parametrize(
    ("kind", "heading", "cell", "message"),
    [
        ("characters", "Items", "Axe ×2", "no item called “Axe”"),
        ("characters", "Items", "Sword +2", "no item called “Sword +2”"),
        ("characters", "Items", "Arrow 1.5", "whole number"),
        ("characters", "Items", "Arrow 2, Arrow 3", "repeats a name"),
        ("abilities", "Pool costs", "Armour 2", "no pool called “Armour”"),
        ("abilities", "Pool costs", "Mana", "needs an amount"),
        ("abilities", "Pool costs", "Mana: -1", "least allowed is 0"),
        ("abilities", "Spends at least", "3", "Name the pool"),
        ("items", "Modifiers", "Luck +1", "no stat called “Luck +1”"),
    ],
)
def test_a_bad_cell_is_named_with_its_cause(kind, heading, cell, message):
    [error] = read(kind, heading, cell).errors

    assert message in str(error)
    assert heading in str(error)


def test_the_three_tables_are_imported(armoury):
    campaign = armoury.campaign

    carry_out(ItemSpreadsheet, campaign, "Item|Held|Bonus|Abilities\nBow|yes|Accuracy +2|Blast")
    carry_out(AbilitySpreadsheet, campaign, "Name|Mana|Needs|Uses up\nBlast|3|Bow|Potion ×2")
    carry_out(CharacterSpreadsheet, campaign, "Name|Items|In hand\nAda|Potion 4|Bow")

    bow, ada = campaign.items.get(name="Bow"), armoury.sheet("Ada")
    assert bow.spec == {"held": True, "modifiers": {"accuracy": 2}, "abilities": ["blast"]}
    supplies = {"costs": {"mana": 3}, "needs": [bow.key], "consumes": {"potion": 2}}
    assert campaign.abilities.get(key="blast").spec == {"kind": "attack", "damage": 2} | supplies
    assert (ada.items, ada.in_hand) == ({"potion": 4, bow.key: 1}, [bow.key])


def test_a_table_without_their_columns_leaves_a_sheets_items(armoury):
    carry_out(CharacterSpreadsheet, armoury.campaign, "Name|Mana\nAda|12")

    ada = armoury.sheet("Ada")
    assert (ada.stats["mana"], ada.items["potion"], ada.in_hand) == (12, 2, ["sword"])


@pytest.mark.parametrize("language", ["en", "ru", "it"])
def test_an_export_reads_back_as_it_was(armoury, language):
    spec = {"spend": {"pool": "mana", "most": 4}, "restores": {"mana": "-min(@spent, 2.5)"}}
    armoury.campaign.abilities.create(name="Drain", spec=spec | {"readies": 2, "disarms": True})
    armoury.campaign.items.create(name='Ring, "old" 2', spec={"factors": {"mana": 1.5}})

    for kind in (AbilitySpreadsheet, CharacterSpreadsheet, ItemSpreadsheet):
        with translation.override(language):
            imported = carry_out(kind, armoury.campaign, kind(armoury.campaign).export())
        assert imported.changes
        assert imported.due == []
