"""Scaling and dice have keys of their own, from before formulas. Nothing about them is lost."""

import pytest

from apps.rulebook.spreadsheets import AbilitySpreadsheet

SWORD = {
    "kind": "attack",
    "damage": 16,
    "damage_dice": "1d6",
    "scaling": [{"to": "damage", "stat": "strength", "per": 5}],
}


@pytest.fixture
def sword(cast):
    return cast.campaign.abilities.create(name="Sabre", spec=SWORD)


@pytest.fixture
def saved(master, url, fill, sword):
    def saved_(**typed):
        address = url("ability_edit", sword.key)
        assert master.post(address, fill(address, **typed)).status_code == 302
        sword.refresh_from_db()
        return sword.spec

    return saved_


def test_they_open_as_one_formula(master, url, sword):
    page = master.get(url("ability_edit", sword.key)).text

    assert 'value="1d6 + 16 + floor(strength / 5)"' in page
    assert "Dice for damage" not in page


def test_they_stay_as_stored_until_the_formula_changes(saved):
    assert saved(range="2") == SWORD | {"range": 2}
    assert saved(damage="2d6 + strength") == {
        "kind": "attack",
        "range": 2,
        "damage": "2d6 + @strength",
    }


def test_a_page_drawn_before_formulas_is_still_taken(saved):
    scaling = {"scaling_0_stat": "strength", "scaling_0_to": "damage", "scaling_0_per": "5"}

    assert saved(damage="16", damage_dice="2d6", **scaling) == SWORD | {"damage_dice": "2d6"}


def test_what_no_formula_plays_the_same_keeps_its_fields(master, url, sword, saved):
    sword.spec = SWORD | {"damage": 1.5}
    sword.save()

    assert "Dice for damage" in master.get(url("ability_edit", sword.key)).text
    assert saved() == SWORD | {"damage": 1.5}


@pytest.mark.parametrize(
    ("stored", "cell", "amount"),
    [
        (SWORD, "2d6 + strength", {"damage": "2d6 + @strength"}),
        ({"damage": "1d8 + @strength"}, "2d6", {"damage_dice": "2d6"}),
        ({"damage": "1d8 + @strength"}, "5", {"damage": 5}),
    ],
)
def test_a_cell_replaces_the_whole_amount(cast, sword, stored, cell, amount):
    sword.spec = stored | {"kind": "attack"}
    sword.save()

    [change] = AbilitySpreadsheet(cast.campaign).preview(f"Name,Damage\nSabre,{cell}", None).due
    change.save()

    sword.refresh_from_db()
    assert sword.spec == {"kind": "attack"} | amount
