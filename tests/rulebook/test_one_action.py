"""A game that gives each turn one action, and so no short ones."""

import pytest

from apps.campaigns.models import System
from apps.campaigns.rulebook import book_of
from apps.reports.short_form import example
from tests.campaigns.cast import make_cast

NO_SLOT = "The options give no short actions, which these take: Potion."


@pytest.fixture
def cast(db):
    cast = make_cast()
    cast.campaign.system = System.TURNS
    cast.campaign.save()
    return cast


@pytest.fixture
def save(master, url, fill):
    def save_(route, **typed):
        return master.post(url(route), fill(url(route), **typed), follow=True).text

    return save_


def test_the_options_name_the_abilities_that_they_leave_no_slot_for(save):
    assert NO_SLOT not in save("ability_create", name="Potion", heal="5")
    save("ability_create", name="Cut", damage="5")

    assert NO_SLOT in save("options", short_slots="0")


def test_an_ability_is_warned_of_a_slot_that_no_turn_has(save):
    save("options", short_slots="0")

    assert NO_SLOT in save("ability_create", name="Potion", heal="5")
    assert "The options give no" not in save("ability_create", name="Balm", heal="5", slot="full")


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ({"short_slots": "0"}, "1) Ability → Bo"),
        ({"step_metres": "2"}, "1) Ability → Bo; back 2 m"),
    ],
)
def test_the_example_for_players_fits_a_turn(cast, save, options, line):
    save("options", **options)
    cast.campaign.refresh_from_db()

    assert example(book_of(cast.campaign), [], "Bo") == line
