"""A sheet's number adds to a derived stat's formula, so it starts at 0 (G2)."""

import pytest
from django.urls import reverse

from apps.campaigns.rulebook import book_of
from apps.characters.models import Character
from apps.engine.state import max_health
from apps.scenes.ledger.present import present_state
from tests.characters.pages import send, url


@pytest.fixture
def master(cast):
    cast.campaign.options = {"derived": {"max_health": "10 + @strength"}}
    cast.campaign.save()
    return cast.client("master")


@pytest.mark.parametrize(
    ("typed", "health"), [({}, 15), ({"stat_max_health": ""}, 15), ({"stat_max_health": "3"}, 18)]
)
def test_the_usual_default_is_not_added_and_the_page_shows_the_sum(cast, master, typed, health):
    address = reverse("character_create", args=[cast.campaign.key])
    assert "Adds to: 10 + strength" in master.get(address).text

    send(master, address, name="Ogre", **typed)

    ogre = Character.objects.get()
    book = book_of(ogre.campaign)
    assert max_health(present_state(ogre, book), book.definitions) == health
    assert f"<dd>{health}</dd>" in master.get(url("character", ogre)).text
