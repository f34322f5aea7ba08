"""Pools and items in exports and shared rule books."""

import pytest

from apps.campaigns.models import Campaign
from apps.campaigns.rulebook import book_of
from apps.transfer.exporting import rulebook_file
from apps.transfer.rulebook_preview import preview_merge
from apps.transfer.rulebooks import merge_rulebook, read_rulebook
from tests.factories import CampaignFactory
from tests.supplies.armoury import step
from tests.transfer.sending import exported, refusal, send


def test_a_campaign_arrives_with_its_items_on_sheets_and_in_fights(armoury):
    duel = armoury.duel()
    duel.post(duel.ada, step("blast", duel.bo), step("drink"))
    duel.publish()

    send(armoury.client, exported(armoury.campaign))

    copy = Campaign.objects.exclude(pk=armoury.campaign.pk).get()
    assert book_of(copy) == book_of(armoury.campaign)
    assert copy.characters.get(name="Ada").approved_sheet() == armoury.sheet("Ada").approved_sheet()
    assert copy.scenes.get().current_round.states[duel.ada.key].items["potion"] == 1


@pytest.mark.parametrize(
    ("entries", "key", "value"),
    [
        ("characters", "items", {"unknown": 1}),
        ("characters", "in_hand", ["torch"]),
        ("items", "spec", {"abilities": ["unknown"]}),
    ],
)
def test_a_file_that_names_what_it_lacks_is_refused(armoury, entries, key, value):
    content = exported(armoury.campaign)
    content["campaign"][entries][0][key] = value

    assert f"campaign.{entries}[0].{key}" in refusal(send(armoury.client, content))


def test_a_shared_rule_books_items_find_their_namesakes(armoury):
    other = CampaignFactory(system="turns")
    other.items.create(key="flask", name="potion")
    other.abilities.create(key="drink", name="Toast")
    record = read_rulebook(rulebook_file(armoury.campaign))

    preview = preview_merge(other, record)
    merge_rulebook(other, record, with_options=False)

    [items] = [kind for kind in preview.kinds if kind.title == "Items"]
    assert items.updated[0].differences[-1].new == "brings: Drink"
    drink = other.abilities.get(name="Drink")
    assert drink.spec["consumes"] == {"flask": 1}
    assert other.items.get(key="flask").spec == {"abilities": [drink.key]}
