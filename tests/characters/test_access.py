import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from apps.characters.models import Character
from tests.campaigns.cast import EVERYONE, MASTERS, MEMBERS, WRITERS, fresh, make_cast
from tests.characters.pages import edit, url
from tests.factories import AbilityFactory, CharacterFactory

KEEPERS = {"master", "player"}


def who_sees(cast, address, text):
    return {role for role in EVERYONE if text in cast.client(role).get(address).text}


def test_who_opens_which_page(cast, ada):
    key = cast.campaign.key
    cast.assert_readable_only_by(MEMBERS, reverse("characters", args=[key]), "Ada")
    cast.assert_readable_only_by(MEMBERS, url("character", ada), "Ada")
    cast.assert_readable_only_by(WRITERS, reverse("character_create", args=[key]), "Stats")
    cast.assert_readable_only_by(KEEPERS, url("character_edit", ada), "Ada")


def test_who_sends_which_form(cast, ada):
    data = {"name": "Changed", "version": 1, "answer": "approve"}
    for allowed, address in [
        (WRITERS, reverse("character_create", args=[cast.campaign.key])),
        (KEEPERS, url("character_edit", ada)),
        (KEEPERS, url("character_retire", ada)),
        (MASTERS, url("character_answer", ada)),
        (MASTERS, url("character_bring_back", ada)),
    ]:
        cast.assert_turned_away(EVERYONE - allowed, "post", address, data)
    assert Character.objects.get().version == 1


def test_another_campaigns_character_is_out_of_reach(cast):
    for name in ["character", "character_edit"]:
        address = reverse(name, args=[cast.campaign.key, CharacterFactory().key])
        cast.assert_turned_away(MASTERS, "get", address)


@pytest.mark.parametrize("is_owned", [True, False])
def test_numbers_and_abilities_stay_with_the_player_and_the_masters(db, is_owned):
    cast = make_cast(is_public=True)
    character = CharacterFactory(
        campaign=cast.campaign,
        owner=cast.player if is_owned else None,
        description="[b]Tall[/b] <script> [hide]Werewolf[/hide]",
        stats={"accuracy": 7731},
        abilities=[AbilityFactory(campaign=cast.campaign, name="Doom")],
        proposal={"stats": {"accuracy": 7732}, "abilities": []},
    )
    pages = {role: cast.client(role).get(url("character", character)).text for role in EVERYONE}

    for secret in ["7731", "7732", "Doom", "Werewolf"]:
        assert {role for role in pages if secret in pages[role]} == (
            KEEPERS if is_owned else MASTERS
        )
    assert all(">Tall</" in page and "&lt;script&gt;" in page for page in pages.values())


def test_non_player_characters_and_unapproved_sheets_are_not_shown_to_others(db):
    cast = make_cast(is_public=True)
    npc = CharacterFactory(campaign=cast.campaign, name="Lurker", is_npc=True)
    new = CharacterFactory(
        campaign=cast.campaign, name="Novice", owner=cast.player, is_approved=False
    )
    listing = reverse("characters", args=[cast.campaign.key])

    assert who_sees(cast, listing, "Lurker") == MASTERS
    assert who_sees(cast, listing, "Novice") == KEEPERS
    cast.assert_readable_only_by(MASTERS, url("character", npc), "Lurker")
    cast.assert_readable_only_by(KEEPERS, url("character", new), "Novice")


def test_a_player_retires_and_only_a_master_brings_back(cast, ada):
    for _ in range(2):
        cast.client("player").post(url("character_retire", ada))
    assert not Character.objects.ready_to_fight().exists()
    assert "no longer yours" in edit(cast.client("player"), ada, name="Eve").text

    cast.client("master").post(url("character_bring_back", ada))
    assert (fresh(ada).is_retired, fresh(ada).name) == (False, "Ada")


def test_the_list_takes_as_many_queries_for_many(cast, ada, django_assert_num_queries):
    client, address = cast.client("master"), reverse("characters", args=[cast.campaign.key])
    with CaptureQueriesContext(connection) as one:
        client.get(address)
    count = len(one)
    CharacterFactory.create_batch(4, campaign=cast.campaign, owner=cast.other_player)
    with django_assert_num_queries(count):
        client.get(address)
