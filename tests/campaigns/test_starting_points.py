"""Each starting point, made through the form, in each language."""

import pytest
from django.test import Client
from django.urls import reverse

from apps.campaigns.models import Campaign
from apps.campaigns.rulebook import book_of
from apps.campaigns.starter import STARTING_POINTS
from apps.common.text import fold
from apps.engine.references import named
from apps.ruleset.stats import stat_names
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db


def found(starting_point, language="en", **typed):
    client = Client()
    client.force_login(UserFactory())
    fields = {"name": "Ours", "system": starting_point, "language": language, "once": "a"}
    assert client.post(reverse("campaign_create"), fields | typed).status_code == 302
    return client, Campaign.objects.get()


@pytest.mark.parametrize("language", ["en", "it", "ru"])
@pytest.mark.parametrize("key", STARTING_POINTS)
def test_a_new_book_has_all_that_it_names_and_no_name_twice(key, language):
    _client, campaign = found(key, language)
    book = book_of(campaign)
    entries = {"ability": book.abilities, "condition": book.conditions, "item": book.items}
    specs = [book.rules, *(each.spec for kind in entries.values() for each in kind.values())]
    names = [fold(name) for each in book.abilities.values() for name in (each.name, *each.aliases)]

    assert campaign.system == STARTING_POINTS[key].system
    for kind, known in (entries | {"stat": stat_names(book.stats)}).items():
        assert named(kind, *specs) <= known.keys()
    assert len(names) == len(set(names))


def test_names_inside_the_numbers_are_in_the_campaigns_language():
    book = book_of(found("d20", "it")[1])
    fireball = book.abilities["fireball"].spec

    assert [fireball.damage_type] == list(book.rules.damage_types) == ["fuoco"]
    assert book.stats["agility"] == "agilità"
    degrees = {each.name for each in (*book.rules.check.degrees, *fireball.check.degrees)}
    assert degrees.isdisjoint({"Critical", "Fumble", "Saved"})


@pytest.mark.parametrize(
    ("key", "asked", "system"),
    [("empty", "timeline", "timeline"), ("empty", "", "turns"), ("d20", "timeline", "turns")],
)
def test_only_an_empty_book_is_asked_for_its_system(key, asked, system):
    _client, campaign = found(key, empty_system=asked)

    assert campaign.system == system
    assert campaign.abilities.exists() == campaign.conditions.exists() == (key != "empty")
