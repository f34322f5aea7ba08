"""Every URL, tried by the whole cast."""

import pytest
from django.urls import reverse

from apps.campaigns.models import Campaign
from tests.factories import InvitationFactory
from tests.guards import markers
from tests.guards.addresses import ADMITTED, routes
from tests.guards.world import CAST
from tests.notifications.chat_mock import ChannelFactory

KEYS = {"campaign_key", "scene_key"}
MISSING = "missing23456"


def is_turned_away(answer):
    return answer.status == 404 or answer.destination.startswith(reverse("account_login") + "?")


def requests_to(addresses):
    return [(address, method) for address in addresses.values() for method in address.methods]


def faults_for(part, visitors, addresses, *, is_public=False):
    ask = visitors.try_out if is_public else visitors.first_look
    for_nothing = {
        method: visitors.try_out(part, method, reverse("campaign_settings", args=[MISSING])).whole
        for method in ("get", "post")
    }
    for address, method in requests_to(addresses):
        answer = ask(part, method, address.url())
        where = f"{method} {address.name}: {answer}"
        if address.admits(part, method, is_public=is_public):
            if is_turned_away(answer) or answer.status >= 500:
                yield f"kept out of {where}"
        elif not is_turned_away(answer):
            yield f"let into {where}"
        elif answer.written:
            yield f"wrote to {answer.written} in {where}"
        elif "token" in address.arguments:
            if answer.whole != visitors.try_out(part, method, address.url(token=MISSING)).whole:
                yield f"can tell that the link exists: {where}"
        elif address.arguments and answer.whole != for_nothing[method]:
            yield f"can tell that it exists: {where}"


def test_the_table_lists_every_url_once():
    listed = [name for names in ADMITTED.values() for name in names.split()]

    assert sorted(listed) == sorted(str(name) for name, _parameters in routes())


@pytest.mark.parametrize("part", CAST)
def test_only_the_right_people_get_in(visitors, addresses, part):
    assert list(faults_for(part, visitors, addresses)) == []


@pytest.mark.parametrize("part", ["removed", "anonymous"])
def test_a_public_campaign_opens_its_reading_and_no_more(visitors, addresses, part):
    Campaign.objects.update(is_public=True)
    within = {name: each for name, each in addresses.items() if KEYS & each.arguments.keys()}

    assert list(faults_for(part, visitors, within, is_public=True)) == []


def test_every_page_answers_head_as_it_answers_get(visitors, addresses):
    """Link checkers and chats' previews ask with HEAD."""
    differing = [
        name
        for name, address in addresses.items()
        if visitors.try_out("master", "head", address.url()).status
        != visitors.first_look("master", "get", address.url()).status
    ]

    assert differing == []


def test_a_missing_campaign_or_scene_gets_one_answer_everywhere(visitors, addresses):
    answers = {
        visitors.try_out("anonymous", method, address.url(**{key: MISSING})).whole
        for address, method in requests_to(addresses)
        for key in address.arguments.keys() & KEYS
    }

    assert len(answers) == len(["get", "post"])


@pytest.mark.parametrize("part", ["player", "reader", "anonymous"])
def test_what_is_covert_is_as_good_as_missing(world, visitors, addresses, part):
    Campaign.objects.update(is_public=True)
    covert = {
        "fighter_key": markers.COVERT_KEY,
        "character_key": markers.COVERT_SHEET_KEY,
        "picture_key": markers.COVERT_FACE,
        "post_key": world.fight.round.posts.get(fighter__key=markers.COVERT_KEY).key,
    }

    assert told_from_missing(world, visitors, addresses, part, covert) == []


def test_a_masters_own_campaign_opens_nothing_of_another(world, visitors, addresses):
    foreign = world.foreign
    keys = {
        "fighter_key": foreign.ada.key,
        "character_key": foreign.ada.character.key,
        "post_key": foreign.post(foreign.ada).key,
        "member_key": foreign.master.key,
        "invitation_key": InvitationFactory(campaign=foreign.campaign).key,
        "channel_key": ChannelFactory(campaign=foreign.campaign).key,
    }
    entries = [foreign.bolt, foreign.campaign.conditions.get(), foreign.campaign.stats.create()]
    entries.append(foreign.campaign.items.create())

    assert told_from_missing(world, visitors, addresses, "master", keys) == []
    for entry in entries:
        kind = entry._meta.model_name
        own = {name: each for name, each in addresses.items() if name.startswith(kind)}
        assert told_from_missing(world, visitors, own, "master", {"key": entry.key}) == []


def told_from_missing(world, visitors, addresses, part, keys):
    """The requests in which one of these keys gets another answer than a key of nothing."""
    told = []
    for address, method in requests_to(addresses):
        scene = {"scene_key": world.fight.scene_key} if "scene_key" in address.arguments else {}
        for parameter in keys.keys() & address.arguments.keys():
            real, missing = (
                visitors.try_out(part, method, address.url(**scene, **{parameter: key}))
                for key in (keys[parameter], MISSING)
            )
            if (real.whole, real.written) != (missing.whole, missing.written):
                told.append(f"{method} {address.name}: {real}")
    return told
