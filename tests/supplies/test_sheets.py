"""Items on a sheet, and their approval."""

from apps.characters.approval import approve
from tests.forms import fields_of


def edit(armoury, client=None, **typed):
    address = armoury.url("character_edit", armoury.sheet("Ada").key)
    return armoury.send(address, client, **typed)


def test_a_change_of_items_waits_for_a_master_who_sees_it(armoury, client_of):
    player = client_of(armoury.sheet("Ada").owner)

    edit(armoury, player, **{"item-potion": "5", "in_hand-sword": False, "in_hand-torch": "on"})

    ada = armoury.sheet("Ada")
    assert ada.items == {"sword": 1, "potion": 2}
    page = armoury.client.get(ada.get_absolute_url()).text
    for change in ("Potion: 2 → <strong>5", "Torch: 0 → <strong>1", "In hand: Torch"):
        assert change in page
    approve(ada, version=ada.version)
    ada = armoury.sheet("Ada")
    assert (ada.items, ada.in_hand) == ({"sword": 1, "potion": 5, "torch": 1}, ["torch"])


def test_a_waiting_change_stays_on_top_of_a_masters_edit(armoury, client_of):
    edit(armoury, client_of(armoury.sheet("Ada").owner), **{"item-potion": "5"})

    edit(armoury, **{"item-sword": "0"})

    ada = armoury.sheet("Ada")
    assert (ada.items, ada.in_hand) == ({"potion": 2}, [])
    assert ada.proposed_sheet.items == {"potion": 5}


def test_a_new_character_starts_with_its_items(armoury):
    armoury.send(armoury.url("character_create"), name="Cy", **{"in_hand-buckler": "on"})

    cy = armoury.sheet("Cy")
    assert (cy.items, cy.in_hand) == ({"buckler": 1}, ["buckler"])


def test_no_more_is_in_hand_than_the_rules_allow(armoury):
    refused = edit(armoury, **{"in_hand-buckler": "on", "in_hand-torch": "on"})

    assert "At most 2 can be in hand." in refused.text
    assert armoury.sheet("Ada").in_hand == ["sword"]


def test_a_change_of_the_rule_book_makes_no_proposal_of_an_untouched_sheet(armoury, client_of):
    armoury.campaign.items.filter(key="potion").update(is_retired=True)
    armoury.campaign.items.filter(key="sword").update(spec={})

    edit(armoury, client_of(armoury.sheet("Ada").owner), description="Tall.")

    ada = armoury.sheet("Ada")
    assert (ada.description, ada.proposal) == ("Tall.", None)


def test_a_sheet_has_the_built_in_stat_that_a_pool_recovers_by(armoury):
    address = armoury.url("character_create")
    assert "stat-strength" not in fields_of(armoury.client.get(address))

    armoury.campaign.options["pools"]["mana"] = {"recovery": "@strength / 5"}
    armoury.campaign.save()

    assert "stat-strength" in fields_of(armoury.client.get(address))
