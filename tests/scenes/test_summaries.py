"""What a result leads with, in the thread and in a forum copy, for each reader."""

import pytest
from django.urls import reverse

from apps.scenes.forum_text import result_bbcode
from apps.scenes.models import Result
from apps.scenes.sight import see_result
from tests.factories import CampaignFactory
from tests.fights import make_duel
from tests.resolution.desks import Desk, words

pytestmark = pytest.mark.django_db


def seen_by(duel, member):
    return see_result(duel.viewer(member), Result.objects.get())


def rows(duel, member):
    return {each.fighter.name: dict(each.rows) for each in seen_by(duel, member).summaries}


def shoot(duel):
    step = duel.bolt_at(duel.bo)
    duel.post(duel.ada, step)
    return step["id"]


def test_a_copy_has_the_narration_then_the_fighters_then_the_folded_account():
    duel = make_duel()
    shoot(duel)
    duel.publish()

    text = result_bbcode(seen_by(duel, duel.bo.controller), narration="Sparks fly.")

    assert text.startswith(
        "[b]Result of round 1[/b]\n\nSparks fly.\n\n"
        "[b]Ada[/b]: 10/10\nDoes: Bolt → Bo: hit\nDistances: Bo — 10 m\n\n"
        "[b]Bo[/b]: 6/10\nReceives: Ada · Bolt: health −4\nDistances: Ada — 10 m\n\n"
        '[spoiler="How it was worked out"]1 s · Ada → Bo · Bolt'
    )


def test_a_covert_fighter_is_in_nobodys_distances_or_deeds():
    duel = make_duel()
    spy = duel.add_npc("Spy", at=(1, 0), is_covert=True)
    duel.post(spy, {"id": "s", "use": duel.shield.key})
    duel.publish()

    assert "Spy" not in str(rows(duel, duel.ada.controller))
    assert "Shield" not in str(rows(duel, duel.ada.controller))
    assert rows(duel, duel.master)["Spy"]["Does"].startswith("Shield")


def test_distances_are_to_the_nearest_foes_and_to_whom_it_had_to_do_with():
    duel = make_duel()
    for name, side, x in ("Pal", "red", 1), ("Imp", "blue", 2), ("Orc", "blue", 3):
        duel.add_npc(name, side=side, at=(x, 0))
    duel.add_npc("Elf", side="blue", at=(4, 0))
    shoot(duel)
    duel.publish()

    assert rows(duel, duel.master)["Ada"]["Distances"] == "Imp — 2 m; Orc — 3 m; Bo — 10 m"


@pytest.mark.parametrize(
    ("edit", "remarks"), [({"is_hidden": "on"}, []), ({"wording": "It stings."}, ["It stings."])]
)
def test_a_hidden_or_reworded_line_gives_no_facts_to_a_summary(client_of, edit, remarks):
    duel = make_duel()
    step = shoot(duel)
    duel.close()
    desk = Desk(client_of(duel.master), duel)
    desk.reword(f"step:{step}", **edit)
    desk.publish()

    seen = seen_by(duel, duel.bo.controller)
    assert seen.remarks == remarks
    assert "Bolt" not in result_bbcode(seen)


def test_pools_are_part_of_a_state_and_hidden_with_the_stats():
    campaign = CampaignFactory(options={"pools": {"mana": {}}})
    campaign.stats.create(key="mana", name="Mana")
    duel = make_duel(campaign=campaign, shows_stats=False)
    duel.add_npc("Mage", stats={"mana": 77})
    duel.publish()

    assert "[b]Mage[/b]: 10/10 · Mana 77/77" in result_bbcode(seen_by(duel, duel.master))
    assert "Mana" not in result_bbcode(seen_by(duel, duel.ada.controller))


def test_a_result_stored_without_gists_has_its_account_unfolded(client_of):
    duel = make_duel()
    shoot(duel)
    result = duel.publish()
    client, unfolded = client_of(duel.master), '<details class="mechanics" open>'
    assert unfolded not in client.get(duel.scene.get_absolute_url()).text

    old = [
        {key: value for key, value in line.items() if key not in {"gist", "reveals"}}
        for line in result.account
    ]
    Result.objects.update(account=old)

    page = client.get(duel.scene.get_absolute_url())
    assert unfolded in page.text
    assert "Ada → Bo · Bolt" in words(page)


def test_a_fight_in_words_has_statuses_and_no_numbers():
    duel = make_duel("words")
    duel.post(duel.ada)
    duel.publish()

    assert rows(duel, duel.master) == {"Ada": {}, "Bo": {}}


def save_layout(client, campaign, **patterns):
    values = {"name": "Saga", "system": "timeline", "language": "en", "version": campaign.version}
    return client.post(reverse("campaign_settings", args=[campaign.key]), values | patterns)


def test_a_campaign_sets_the_copys_heading_and_status_line(client_of):
    duel = make_duel(title="The [i]bridge")
    duel.post(duel.ada, {"id": "s", "use": duel.shield.key})
    duel.publish()

    save_layout(
        client_of(duel.master),
        duel.campaign,
        copy_heading="[u]{scene}: {Ход}",
        copy_status_line="[i]{nome}[/i] | HP {health} | {position} | {state}",
    )

    lines = result_bbcode(seen_by(duel, duel.bo.controller)).splitlines()
    assert lines[0] == "[u]The [noparse][i][/noparse]bridge: 1[/u]"
    assert "[i]Bo[/i] | HP 10/10 | (10, 0)" in lines


@pytest.mark.parametrize(
    ("heading", "error"),
    [
        ("Round {name}", "{name} can’t be filled in here. Use any of: {round}, {scene}."),
        ("[hide]{round}[/hide]", "[hide]"),
    ],
)
def test_a_heading_that_cant_be_filled_in_is_given_back(client_of, heading, error):
    duel = make_duel()

    page = save_layout(client_of(duel.master), duel.campaign, copy_heading=heading)

    assert error in page.context["form"].errors["copy_heading"][0]
    assert heading in page.text
    assert duel.scene.campaign.copy_heading == ""
