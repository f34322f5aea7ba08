import math
from itertools import combinations
from xml.etree import ElementTree

import pytest

from apps.engine.events import PathTravelled, write_events
from apps.reports.maps import battle_map
from apps.reports.maps.tokens import RADIUS, initials
from apps.reports.names import Names
from tests.reports.books import NAMES, names_of

DUEL = {"ada": {"at": [0, 0]}, "bo": {"at": [10, 2.5], "health": 0}}


def outcome_with_path(fighter, *points, jumps=()):
    path = PathTravelled(rule="T14", fighters=(fighter,), points=points, jumps=jumps)
    return {"events": write_events([path])}


def key_of(figure):
    return ["".join(item.itertext()) for item in ElementTree.fromstring(figure).iter("li")]


def token_places(figure):
    groups = ElementTree.fromstring(figure).iter("g")
    moves = [each.get("transform") for each in groups if "token" in each.get("class")]
    return [tuple(map(float, move.removeprefix("translate(")[:-1].split())) for move in moves]


def test_the_key_tells_all_that_the_picture_does():
    outcome = outcome_with_path("ada", (-4, 1), (0.001, 0), jumps=(1,))
    assert key_of(battle_map(DUEL, NAMES, outcome=outcome)) == [
        "A Ada (−4, 1) → (0, 0), by teleport",
        "B Bo (10, 2.5), down",
    ]


def test_north_is_up_and_both_axes_share_a_scale():
    (ada_x, ada_y), (bo_x, bo_y) = token_places(battle_map(DUEL, NAMES))
    assert (bo_x - ada_x) / (ada_y - bo_y) == pytest.approx(4, abs=0.02)


def test_a_hidden_fighter_changes_nothing():
    outcome = outcome_with_path("lurker", (900, 900), (500, 500))
    with_lurker = battle_map(DUEL | {"lurker": {"at": [500, 500]}}, NAMES, outcome=outcome)
    assert with_lurker == battle_map(DUEL, NAMES)


@pytest.mark.parametrize("count", [2, 12, 20, 60])
def test_a_crowd_on_one_spot_does_not_overlap(count):
    states = {f"rat_{number}": {"at": [3, 3]} for number in range(count)} | {"ada": {"at": [40, 3]}}
    places = token_places(battle_map(states, names_of({"fighters": states})))
    assert len(places) == count + 1
    assert min(math.dist(*pair) for pair in combinations(places, 2)) >= 2 * RADIUS


def test_initials_differ():
    names = ["Ada", "Ash", "Ash", "Bo", "Rat 1", "Rat 12", "Rogue 1", "Ёж", "7", "!"]
    labels = initials(dict(enumerate(names)))
    assert list(labels.values()) == ["Ad", "As", "A2", "B", "Ra1", "R12", "Ro1", "Ё", "7", "!"]


def test_a_name_stays_text():
    name = '<script a="b">&'
    figure = battle_map(DUEL, Names({"ada": name}, NAMES.book))
    assert key_of(figure) == [f"S {name} (0, 0)"]


@pytest.mark.parametrize("states", [{}, {"ada": {"at": [-1e5, 1e5]}, "bo": {"at": [1e5, 0]}}])
def test_the_grid_stays_small_on_any_ground(states):
    assert (
        2 <= len(ElementTree.fromstring(battle_map(states, NAMES)).findall("svg/g[1]/text")) <= 20
    )
