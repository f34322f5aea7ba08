"""Entering pools, items and what abilities do with them."""

import pytest
from django.urls import reverse

from apps.campaigns.rulebook import book_of
from apps.ruleset.describe import ability_facts
from tests.forms import forms_in


def test_an_item_is_added_listed_retired_and_restored(armoury):
    typed = {"name": "Axe", "held": "on", "abilities": ["slash"]}
    typed |= {"modifiers_0_stat": "accuracy", "modifiers_0_amount": "−1"}
    typed |= {"factors_0_stat": "mana", "factors_0_amount": "0,5"}

    for _twice in range(2):
        armoury.send(armoury.url("item_create"), **typed)

    axe = armoury.campaign.items.get(name="Axe")
    assert axe.spec == {
        "held": True,
        "modifiers": {"accuracy": -1},
        "factors": {"mana": 0.5},
        "abilities": ["slash"],
    }
    assert "brings: Slash" in armoury.client.get(armoury.url("rulebook")).text
    armoury.client.post(armoury.url("item_retire", axe.key))
    assert axe.key not in book_of(armoury.campaign).current_items()
    armoury.client.post(armoury.url("item_restore", axe.key))
    assert axe.key in book_of(armoury.campaign).current_items()


def test_a_new_stat_can_be_a_pool_and_the_options_say_how_it_recovers(armoury):
    address = armoury.url("stat_create")
    armoury.send(address, action=address, name="Ward", is_pool="on")
    ward = armoury.campaign.stats.get(name="Ward").key
    row = sorted([ward, "mana"]).index(ward)
    typed = {"recovery": "Mana / 5", "starts": "empty", "absorbs": "on"}

    armoury.send(
        armoury.url("options"), hands="3", **{f"pools_{row}_{key}": typed[key] for key in typed}
    )

    armoury.campaign.refresh_from_db()
    pool = {"recovery": "@mana / 5", "starts": "empty", "absorbs": True}
    assert armoury.campaign.options == {"pools": {"mana": {}, ward: pool}, "hands": 3}
    assert "takes damage before health" in armoury.client.get(armoury.url("stats")).text


def test_a_pool_that_an_ability_spends_stays(armoury):
    refused = armoury.send(armoury.url("options"), pools_0_stat="")

    assert "“Blast” uses “Mana”" in refused.text
    armoury.campaign.refresh_from_db()
    assert "mana" in armoury.campaign.options["pools"]


def test_every_key_of_an_ability_is_entered_described_and_kept(armoury):
    typed = {"costs_0_pool": "mana", "costs_0_amount": "2", "consumes_0_item": "potion"}
    typed |= {"spend_pool": "mana", "spend_least": "1", "spend_most": "4", "needs": ["torch"]}
    typed |= {"restores_0_pool": "mana", "restores_0_amount": "-spent"}
    typed |= {"readies": "1", "disarms": "on", "hands_over": "on"}

    armoury.send(armoury.url("ability_create"), name="Everything", kind="action", **typed)

    ability = armoury.campaign.abilities.get(name="Everything")
    assert ability.spec == {
        "costs": {"mana": 2},
        "spend": {"pool": "mana", "least": 1, "most": 4},
        "restores": {"mana": "-@spent"},
        "needs": ["torch"],
        "consumes": {"potion": 1},
        "readies": 1,
        "disarms": True,
        "hands_over": True,
    }
    book = book_of(armoury.campaign)
    facts = ability_facts(book.abilities[ability.key].spec, book)
    assert {"costs: Mana 2", "spends by choice: Mana 1–4", "uses up: Potion ×1"} <= set(facts)
    armoury.send(armoury.url("ability_edit", ability.key), description="Untouched numbers.")
    assert armoury.campaign.abilities.get(description="Untouched numbers.").spec == ability.spec


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"spend_pool": "mana", "spend_least": "5", "spend_most": "4"}, "spend_least"),
        ({"costs_0_pool": "mana"}, "costs_0_amount"),
        ({"costs_0_pool": "mana", "costs_0_amount": "-1"}, "costs_0_amount"),
        ({"costs_0_pool": "armour", "costs_0_amount": "1"}, "costs_0_pool"),
        ({"consumes_0_item": "potion", "consumes_0_amount": "0.5"}, "consumes_0_amount"),
        (
            {f"restores_{row}_pool": "mana" for row in (0, 1)}
            | {f"restores_{row}_amount": "1d4" for row in (0, 1)},
            "restores_1_pool",
        ),
    ],
)
def test_a_fault_is_shown_at_its_field(armoury, typed, field):
    refused = armoury.send(armoury.url("ability_create"), name="Faulty", **typed)

    assert list(refused.context["numbers"].errors) == [field]


def test_a_campaign_without_them_has_no_fields_or_columns_for_them(duel, client_of):
    client, campaign = client_of(duel.master), duel.campaign.key
    addresses = [
        reverse("ability_create", args=[campaign]),
        reverse("character_create", args=[campaign]),
        reverse("scene_settings", args=[duel.scene_key]),
        reverse("fighter", args=[duel.scene_key, duel.ada.key]),
    ]

    forms = [form for address in addresses for form in forms_in(client.get(address))]
    names = " ".join(name for form in forms for name in form.values | form.offered)
    tables = "".join(
        client.get(reverse("sheet_export", args=[campaign, kind])).text
        for kind in ("abilities", "characters")
    )

    for word in ("pool", "item", "in_hand", "spend", "readies", "Items", "Spends", "Disarms"):
        assert word not in names + tables
