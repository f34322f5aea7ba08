"""A page reads the rolls of what it shows, however many the scene has."""

import pytest
from django.db import connection
from django.db.models.signals import post_init
from django.test.utils import CaptureQueriesContext

from apps.rolls.models import Roll
from apps.rolls.sight import FIRST_LOOK


@pytest.fixture
def loaded():
    rolls = []

    def note(instance, **signal):
        rolls.append(instance)

    post_init.connect(note, Roll)
    yield rolls
    post_init.disconnect(note, Roll)


def test_the_scene_page_leaves_the_other_rolls_unread(table, loaded):
    table.say("[dice]d6[/dice]" * 30)
    table.duel.post(table.duel.ada, prose="[dice=Eye]d6[/dice]")
    loaded.clear()

    page = table.page(table.bo, "scene")

    assert '<span class="roll">Eye: ' in page
    assert "Rolls</a>" in page
    assert len(loaded) == 1 + FIRST_LOOK


def test_the_record_is_offered_from_the_first_roll_in_sight(table):
    lurker = table.duel.add_npc("Lurker", is_covert=True)
    table.duel.post(lurker, prose="[dice]d6[/dice]" * FIRST_LOOK)
    assert "Rolls</a>" not in table.page(table.bo, "scene")
    table.say("[dice]d6[/dice]")
    assert "Rolls</a>" in table.page(table.bo, "scene")


@pytest.mark.parametrize("route", ["scene", "desk", "rolls", "fight_reading"])
def test_more_posts_take_no_more_queries_for_rolls(table, route):
    duel = table.duel

    def queries():
        with CaptureQueriesContext(connection) as made:
            table.page(table.master, route)
        return sum(Roll._meta.db_table in query["sql"] for query in made)

    duel.post(duel.ada, prose="[dice]d6[/dice]")
    with_one = queries()
    duel.post(duel.bo, prose="[dice]d6[/dice]")
    assert queries() == with_one
