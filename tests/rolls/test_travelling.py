"""Rolls in exports, previews and search."""

import pytest
from django.urls import reverse

from apps.campaigns.models import Campaign
from apps.resolution.services.writing import save_narration
from apps.rolls.models import Roll
from apps.rolls.references import reference_to
from apps.transfer.freshness import fingerprint
from tests.transfer.sending import exported, refusal, send


@pytest.fixture
def file(table):
    duel = table.duel
    duel.post(duel.ada, prose="[dice=Eye]2d20kh1 + accuracy[/dice] [gmdice]d6![/gmdice]")
    table.say("[noparse][dice]d6[/dice][/noparse] [roll]d4[/roll]")
    table.roll_now(label="Unposted")
    save_narration(duel.round, "[dice=Rope]d8[/dice]", known=[])
    duel.publish()
    return exported(duel.campaign)


def test_an_import_brings_every_roll_and_makes_none(table, file):
    client = table.client(table.master)

    assert send(client, file).status_code == 302

    copy = Campaign.objects.latest("pk")
    assert exported(copy)["scenes"] == file["scenes"]
    assert Roll.objects.count() == 2 * len(file["scenes"][0]["rolls"]) == 10
    page = client.get(copy.scenes.get().get_absolute_url()).text
    assert f'<span class="roll">Eye: {table.rolls[0].total}</span>' in page


def test_an_export_is_out_of_date_after_an_unposted_roll(table):
    before = fingerprint(table.duel.campaign)
    table.roll_now()
    assert fingerprint(table.duel.campaign) != before


@pytest.mark.parametrize(
    "damage",
    [
        {"by": "nobody"},
        {"round": 9},
        {"fighter": None},
        {"number": 7},
        {"faces": [{"dice": "1d6", "faces": [{"value": "six"}], "total": 6}]},
        {"readings": [["accuracy"]]},
        {"total": 10**20},
    ],
    ids=lambda damage: next(iter(damage)),
)
def test_a_damaged_roll_is_refused_by_its_place(table, file, damage):
    file["scenes"][0]["rolls"][0] |= damage

    assert "rolls[0]" in refusal(send(table.client(table.master), file))
    assert Campaign.objects.count() == 1


def test_a_preview_of_the_result_rolls_nothing_and_tells_no_secret(table):
    ahead = table.roll_now(label="Weather", slot="narration", by=table.master)
    secret = table.roll_now(label="Ambush", slot="narration", by=table.master, is_secret=True)
    cited = f"{reference_to(ahead.number)} {reference_to(secret.number)}"
    save_narration(table.duel.round, f"{cited} [dice=Rope]d8[/dice]", known=[])

    url = table.url("desk_preview", 1, 1)
    page = table.client(table.master).post(url, {"reader": table.bo.key}).text

    assert f"(Weather: {ahead.total}) (a hidden roll)" in page
    assert "Rope d8, not rolled yet" in page
    assert table.rolls == [ahead, secret]


def test_search_quotes_a_roll_in_words(table):
    table.duel.post(table.duel.ada, prose="Listening [dice=Ear]d6[/dice] [gmdice=Lie]d6[/gmdice]")

    url = reverse("archive", args=[table.duel.campaign.key], query={"q": "listening"})
    page = table.client(table.bo).get(url).text

    assert "Ear:" in page
    assert "Lie" not in page
