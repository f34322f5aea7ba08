"""The guards look for planted rolls on every page. These are the finer points."""

import pytest

from apps.common.keys import new_key
from apps.posts.services.content import Content
from apps.posts.services.stories import post_story
from apps.posts.sight import see_post
from apps.scenes.models import Scene
from tests.factories import CharacterFactory
from tests.rolls.table import Table
from tests.supplies.armoury import make_armoury

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("setting", "name"), [("shows_stats", "accuracy"), ("shows_health", "maximum health")]
)
def test_a_roll_that_reads_a_hidden_number_shows_only_its_dice(table, setting, name):
    post = table.duel.post(table.duel.ada, prose=f"[dice]d6 + {name}[/dice] [dice]d6 + 1[/dice]")
    Scene.objects.update(**{setting: False})

    telling, harmless = table.seen(post, table.bo).rolls

    assert (telling.total, telling.readings) == (None, ())
    assert telling.throws
    assert harmless.total is not None
    assert all(table.seen(post, each).rolls[0].total for each in (table.ada, table.master))


@pytest.mark.parametrize("name", ["Mana", "left.Mana"])
@pytest.mark.parametrize("shows_pools", [True, False])
def test_a_roll_tells_of_a_pool_only_where_the_scene_does(client_of, name, shows_pools):
    duel = make_armoury(client_of).duel(shows_pools=shows_pools)
    post = duel.post(duel.ada, prose=f"[dice]d6 + {name}[/dice]")

    [roll] = see_post(duel.viewer(duel.bo.controller), post, duel.round).rolls

    assert (roll.total is not None, bool(roll.readings)) == (shows_pools, shows_pools)


def test_a_masters_roll_shows_its_place_and_a_hidden_one_nothing(table):
    post = table.say("[gmdice=Lying]d20[/gmdice] [hide][dice=Stealing]d20[/dice][/hide]")

    [veiled] = table.seen(post, table.bo).rolls

    assert veiled.is_veiled
    assert (veiled.label, veiled.throws, veiled.total) == ("", (), None)
    assert [roll.label for roll in table.seen(post, table.master).rolls] == ["Lying", "Stealing"]
    assert table.page(table.master, "post_quote", post.key).count("(a hidden roll)") == 1
    assert f'href="{table.url("rolls")}"' not in table.page(table.bo, "scene")


def test_a_sealed_roll_comes_out_with_the_result():
    table = Table(is_sealed=True)
    table.roll_now(label="Feint")
    assert "Feint" not in table.page(table.bo, "rolls")

    table.duel.publish()

    assert "Feint" in table.page(table.bo, "rolls")


def test_a_covert_fighters_roll_stirs_no_page(table):
    lurker = table.duel.add_npc("Lurker", is_covert=True)
    stamp = table.duel.scene.stamp

    table.roll_now(slot=lurker.key, by=table.master)

    assert table.duel.scene.stamp == stamp
    assert "Nobody has rolled yet" in table.page(table.bo, "rolls")
    assert "Lurker" in table.page(table.master, "rolls")


def test_a_story_roll_keeps_a_non_player_characters_sheet_secret(table):
    dragon = CharacterFactory(campaign=table.duel.campaign, owner=None, is_npc=True)
    content = Content("[dice]d6 + accuracy[/dice] [dice]d6[/dice]")

    post = post_story(table.duel.scene, table.master, content, character=dragon, key=new_key())

    telling, harmless = table.seen(post, table.bo).rolls
    assert (telling.total, telling.readings) == (None, ())
    assert harmless.total is not None
