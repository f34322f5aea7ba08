"""The page that starts a fight."""

import pytest
from django.urls import reverse

from apps.common.keys import new_key
from apps.posts.services.content import Content
from apps.posts.services.stories import post_story
from apps.reports.terrain import Terrain
from tests.factories import CharacterFactory, MasterFactory, MemberFactory, SceneFactory
from tests.maps import lay_out


class Start:
    """Ada and Al are one player's, Bo and Cy each have their own, and the rest are the master's."""

    def __init__(self, master, client):
        campaign, self.master, self.client = master.campaign, master, client
        self.scene = SceneFactory(campaign=campaign)
        self.url = reverse("fight_start", args=[self.scene.key])
        first, second, third = MemberFactory.create_batch(3, campaign=campaign)
        owners = {"Ada": first, "Al": first, "Bo": second, "Cy": third, "Rat": None, "Wolf": None}
        self.cast = {
            name: CharacterFactory(campaign=campaign, name=name, owner=owner, is_npc=not owner)
            for name, owner in owners.items()
        }

    def send(self, do="", **rows):
        values = {
            f"{self.cast[name].key}-{field}": value
            for name, row in rows.items()
            for field, value in {"takes_part": "on", **row}.items()
        }
        response = self.client.post(self.url, values | {"do": do})
        self.scene.refresh_from_db()
        return response

    def standing(self, key):
        states = self.scene.current_round.states
        return {each.name: getattr(states[each.key], key) for each in self.scene.fighters.all()}


@pytest.fixture
def start(db, client_of):
    master = MasterFactory()
    return Start(master, client_of(master))


@pytest.mark.parametrize(
    ("given", "sides"),
    [
        ({}, {"Ada": "red", "Bo": "red", "Rat": "blue", "Wolf": "blue"}),
        ({}, {"Ada": "red", "Al": "red", "Bo": "blue", "Cy": "blue"}),
        ({}, {"Ada": "red", "Al": "blue"}),
        ({}, {"Rat": "red", "Wolf": "blue"}),
        ({"Rat": "red"}, {"Ada": "blue", "Rat": "red", "Wolf": "red"}),
        ({"Ada": "gold", "Al": "blue"}, {"Ada": "gold", "Al": "blue", "Bo": "red"}),
    ],
)
def test_sides_that_are_not_given_keep_parties_together(start, given, sides):
    start.send(**{name: {"side": given.get(name, "")} for name in sides})
    assert start.standing("side") == sides


def test_those_who_spoke_in_the_story_are_ticked(start):
    rat = start.cast["Rat"]
    post_story(start.scene, start.master, Content("Hm."), key=new_key(), character=rat)
    chosen = start.client.get(start.url).context["line_up"].chosen
    assert [form.character.name for form in chosen] == ["Rat"]


def test_a_place_is_a_landmark_or_a_cell_and_the_rest_stand_about_the_middle(start):
    lay_out(start.scene)
    start.send(Ada={"place": "gate", "x": "9"}, Al={"place": "а1"}, Rat={})
    assert start.standing("at") == {"Ada": (3, 4), "Al": (-14, 9), "Rat": (5, 0)}


def test_everyone_starts_on_a_small_map(start):
    lay_out(start.scene, Terrain(width=6, depth=4), picture=True)
    start.send(**{name: {} for name in start.cast})
    places = set(start.standing("at").values())
    assert len(places) == len(start.cast)
    assert all(abs(x) <= 3 and abs(y) <= 2 for x, y in places)


def test_two_packs_do_not_stand_among_each_other(start):
    start.send(Ada={}, Rat={"copies": 3}, Wolf={"copies": 3})
    at = start.standing("at")
    assert at["Wolf 3"][1] < at["Rat 1"][1]


def test_a_mistake_is_named_and_the_rest_is_kept_and_drawn(start):
    lay_out(start.scene)
    page = start.send(Ada={"place": "Moon"}, Rat={"x": "7,5", "copies": "many"}).text
    assert start.scene.is_story
    assert "The map has no such place." in page
    assert 'value="7,5"' in page
    assert 'data-x="7.500"' in page


def test_a_sketch_starts_nothing(start):
    sketch = start.send(do="sketch", Ada={}, Rat={"copies": 2}).text
    assert start.scene.is_story
    assert "<title>Rat 2</title>" in sketch
    assert ">Blue</span>" in sketch
