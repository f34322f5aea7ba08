from django.urls import reverse

from apps.home.agenda import agenda
from apps.resolution.services.closing import send_back
from tests.factories import CharacterFactory
from tests.fights import make_duel


def status(member):
    [entry] = agenda([member])
    return entry.is_own_move, entry.status


def test_the_move_passes_from_the_players_to_the_master(duel):
    ada = duel.ada.controller
    assert status(ada) == (True, "Your post: Ada")
    assert status(duel.master) == (False, "Still to post: Ada, Bo")

    duel.post(duel.ada)
    assert status(ada) == (False, "Still to post: Bo")

    duel.post(duel.bo)
    assert status(duel.master) == (True, "Everyone has posted: close the round")

    duel.close()
    assert status(ada) == (False, "Waiting for the master")
    assert status(duel.master) == (True, "The round is closed: publish its result")


def test_a_post_sent_back_is_its_players_move_again(duel):
    duel.post(duel.ada)
    duel.close()
    send_back(duel.ada, duel.master, "Which door?", round_number=1)
    assert status(duel.ada.controller) == (True, "Sent back to you: Ada")


def test_a_covert_fighter_is_only_the_masters_move(duel):
    duel.add_npc("Lurker", is_covert=True)
    duel.post(duel.ada)
    assert status(duel.master) == (True, "Your post: Lurker")
    assert status(duel.ada.controller) == (False, "Still to post: Bo")


def test_in_turn_order_only_the_next_fighter_is_to_move(db):
    duel = make_duel("turns", posts_in_turn=True)
    assert status(duel.ada.controller)[0]
    assert not status(duel.bo.controller)[0]


def test_the_home_page_lists_sheets_to_approve(duel, client_of):
    CharacterFactory(campaign=duel.campaign, proposal={"stats": {}, "abilities": []})
    assert "1 sheet waits" in client_of(duel.master).get(reverse("home")).text
    assert "sheet waits" not in client_of(duel.ada.controller).get(reverse("home")).text
