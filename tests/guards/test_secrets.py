"""A marker in every kind of secret, looked for in all that each of the cast can reach."""

import pytest

from apps.campaigns.models import Campaign
from apps.scenes.services.roster import hand_over
from tests.forms import fields_of
from tests.guards import markers
from tests.guards.finding import found_in, leaks, read, read_untouched
from tests.guards.markers import MARKERS
from tests.guards.plays import HIDING
from tests.guards.reading import (
    all_urls,
    sample_urls,
    scene_urls,
    with_query,
)


def live_checks(world, visitors, addresses, part):
    """The composer's answers to a declaration as it is typed, and the preview of its prose."""
    for duel in world.fights:
        fighter = duel.ada if part == "player" else duel.bo
        url = addresses["action_write"].url(scene_key=duel.scene_key, fighter_key=fighter.key)
        fields = fields_of(visitors.get(part, url).response, url)
        prose = "Bolt at Ada, Bo and the secret one"
        for command in ("check", "propose", "repeat", "send"):
            data = fields | {"do": command, "prose": prose}
            yield visitors.try_out(part, "post", url, data, htmx=True)
    typed = {"prose": f"[hide]{markers.REVISION}[/hide]"}
    yield visitors.try_out(part, "post", addresses["prose_preview"].url(), typed, htmx=True)


@pytest.mark.parametrize("part", ["player", "rival"])
def test_a_player_finds_their_own_secrets_and_no_others(world, visitors, addresses, part):
    answers = read_untouched(visitors, part, all_urls(addresses, world.campaign, part))

    found = found_in([*answers, *live_checks(world, visitors, addresses, part)])

    assert leaks(found, part) == {}
    assert set(found) == {marker for marker in MARKERS if part in marker.readers}


def test_a_master_finds_all_but_drafts_addresses_and_a_chats_token(world, visitors, addresses):
    urls = sample_urls(addresses, "master")
    urls += [addresses["desk"].url(scene_key=world.sealed.scene_key)]
    urls += [addresses["scene"].url(scene_key=each.key) for each in world.campaign.scenes.all()]

    found = found_in(read_untouched(visitors, "master", urls))

    assert leaks(found, "master") == {}
    assert set(found) == {marker for marker in MARKERS if "master" in marker.readers}


def test_a_reader_finds_none(world, visitors, addresses):
    urls = all_urls(addresses, world.campaign, "reader")

    assert found_in(read_untouched(visitors, "reader", urls)) == {}


@pytest.mark.parametrize("part", ["removed", "outsider", "anonymous"])
def test_those_outside_find_none_even_in_a_public_campaign(visitors, addresses, part):
    Campaign.objects.update(is_public=True)

    assert found_in(read(visitors, part, sample_urls(addresses, part))) == {}


@pytest.mark.parametrize(
    ("hidden", "marker"),
    [("shows_health", markers.HEALTH), ("shows_numbers", markers.COMPARED_NUMBER)],
)
def test_a_setting_hides_its_numbers_while_the_others_show_theirs(
    world, visitors, addresses, hidden, marker
):
    world.campaign.scenes.update(**{name: name != hidden for name in HIDING})
    urls = scene_urls(addresses, world.sealed.scene)

    found = set(found_in(read(visitors, "rival", urls)))

    assert found == {markers.STAT, markers.HEALTH, markers.COMPARED_NUMBER} - {marker}


def test_a_preview_shows_what_the_player_would_see(world, visitors, addresses):
    key = world.cast["player"].key
    urls = [
        with_query(url, **{"as": key})
        for scene in world.campaign.scenes.all()
        for url in scene_urls(addresses, scene)
    ]
    answers = read(visitors, "master", urls)
    for _hop in ("to the post", "to its page"):
        answers += read(
            visitors, "master", [each.destination for each in answers if each.destination]
        )

    found = found_in(answers)

    assert leaks(found, "player") == {}
    assert {markers.WHISPER, markers.SEALED_PROSE, markers.HEALTH} <= set(found)


def test_a_preview_of_a_result_shows_what_the_player_would_see(world, visitors, addresses):
    url = addresses["desk_preview"].url(scene_key=world.sealed.scene_key, number=2)
    published_with_it = {
        markers.UNPUBLISHED_NARRATION,
        markers.UNPUBLISHED_REASON,
        markers.UNPUBLISHED_RULING,
        markers.SEALED_ACTION,
    }

    rivals, players = (
        found_in([visitors.post("master", url, {"reader": world.cast[part].key}, htmx=True)])
        for part in ("rival", "player")
    )

    assert markers.UNPUBLISHED_NARRATION in rivals
    assert set(rivals) <= published_with_it
    assert markers.UNPUBLISHED_WHISPER in players


def test_a_draft_of_the_narration_has_only_what_all_will_read(world, visitors, addresses):
    url = addresses["desk_sentences"].url(scene_key=world.sealed.scene_key, number=2)

    answer = visitors.get("master", url)

    assert answer.response.json()["sentences"]
    assert set(found_in([answer])) <= {markers.UNPUBLISHED_RULING, markers.SEALED_ACTION}


def test_a_fighters_new_player_does_not_inherit_its_private_note(world, visitors, addresses):
    fight = world.fight
    hand_over(fight.ada, fight.master, world.cast["rival"], round_number=3)
    url = addresses["action_write"].url()
    edited = fields_of(visitors.get("master", url).response, url) | {"prose": "Ada turns."}
    visitors.post("master", url, edited)

    page = visitors.get("rival", addresses["round"].url())

    assert "Ada turns." in page.text
    assert markers.PRIVATE_NOTE not in page.text


@pytest.mark.parametrize("part", ["player", "rival"])
def test_a_search_for_a_secret_has_no_hit_to_betray_it(visitors, addresses, part):
    answers = {
        marker: visitors.get(part, addresses["archive"].url(), data={"q": marker})
        for marker in MARKERS
    }

    hit = {marker for marker, answer in answers.items() if "/scenes/" in answer.text}

    # The player's own sealed post has the words of both.
    assert hit == ({markers.SEALED_PROSE, markers.SEALED_ROLL} if part == "player" else set())
