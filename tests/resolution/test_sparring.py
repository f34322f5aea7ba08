import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from apps.campaigns.starter import install_starter_library
from tests.factories import CampaignFactory, CharacterFactory, MasterFactory
from tests.resolution.desks import words


def spar(client, duel, **choices):
    sheets = {"red-character": duel.ada.character.key, "blue-character": duel.bo.character.key}
    bolt = {"red-action_1": f"at-{duel.bolt.key}", "distance": "10"}
    return client.get(reverse("sparring", args=[duel.campaign.key]), sheets | bolt | choices)


def test_a_bout_uses_the_present_rule_book_and_saves_nothing(duel, client_of):
    duel.bolt.spec["damage"] = 7
    duel.bolt.save()
    client = client_of(duel.master)
    with CaptureQueriesContext(connection) as queries:
        page = spar(client, duel)

    assert "Bo 10/10 → 3/10" in words(page)
    assert "round-chart" in page.content.decode()
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_responses_and_investments_count(duel, client_of):
    client = client_of(duel.master)
    assert "blocked" in words(spar(client, duel, **{"blue-response": f"own-{duel.shield.key}"}))
    assert "10/10 →" not in words(spar(client, duel, **{"blue-invest_evasion": "1"}))


def test_bad_choices_are_named(duel, client_of):
    page = spar(
        client_of(duel.master), duel, distance="NaN", **{"blue-character": CharacterFactory().key}
    )
    assert "Distance, m: Enter a number" in words(page)
    assert "Sheet: Select a valid choice" in words(page)


@pytest.mark.parametrize("system", ["timeline", "turns"])
def test_every_offer_of_a_starter_library_plays(client_of, system):
    campaign = CampaignFactory(system=system)
    install_starter_library(campaign)
    sheet, client = (
        CharacterFactory(campaign=campaign).key,
        client_of(MasterFactory(campaign=campaign)),
    )
    url = reverse("sparring", args=[campaign.key])
    groups = client.get(url).context["corners"][0].fields["action_1"].choices[1:]
    offers = [key for _title, options in groups for key, _label in options]
    labels = {label for _title, options in groups for _key, label in options}
    assert len(labels) == len(offers)
    fields = [f"{side}-action_{number}" for side in ("red", "blue") for number in range(1, 5)]
    setup = {"red-character": sheet, "blue-character": sheet, "distance": 2, "red-turns_charged": 1}

    for start in range(0, len(offers), len(fields)):
        chosen = dict(zip(fields, offers[start:], strict=False))
        assert len(client.get(url, setup | chosen).context["lines"]) >= len(chosen)


def test_a_proposal_can_be_tried_and_the_bout_says_which_sheet_plays(duel, client_of):
    bo, client = duel.bo.character, client_of(duel.master)
    bo.proposal = {"stats": {"max_health": 30}, "abilities": []}
    bo.save()

    approved = words(spar(client, duel))
    assert "Bo plays with: approved sheet." in approved
    assert "Bo 10/10 → 6/10" in approved
    proposed = words(spar(client, duel, **{"blue-character": f"{bo.key}-proposed"}))
    assert "Bo plays with: proposed sheet, not approved yet." in proposed
    assert "Bo 30/30 → 26/30" in proposed

    bo.is_approved, bo.stats = False, {}
    bo.save()
    assert "Bo 30/30 → 26/30" in words(spar(client, duel))
