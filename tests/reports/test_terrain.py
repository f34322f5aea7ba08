from dataclasses import replace

import pytest
from django.utils import translation

from apps.reports import places
from apps.reports.maps import battle_map
from apps.reports.terrain import Landmark, Terrain
from tests.maps import GATE, YARD
from tests.reports.books import NAMES

IN_THE_YARD = replace(NAMES, terrain=YARD)


def test_every_cell_is_named_as_it_is_typed():
    grid = Terrain(width=52, depth=7.5, cell=1).grid
    cells = [f"{column}{row + 1}" for column in grid.columns for row in range(grid.rows)]
    assert (cells[0], cells[-1]) == ("A1", "AZ8")
    assert [grid.cell_at(grid.centre_of(cell)) for cell in cells] == cells
    assert grid.cell_at((26.1, 0)) == ""


@pytest.mark.parametrize(
    ("typed", "point"),
    [(" gate", (3, 4)), ("c4", (-10, 3)), ("С-4", (-10, 3)), ("C0", None), ("Z1", None)],
)
def test_a_point_is_found_by_its_name(typed, point):
    assert YARD.point_named(typed) == point


def test_names_come_before_coordinates():
    assert places.position((4, 4.5), IN_THE_YARD) == "by “Gate”, J3 (4, 4.5)"
    assert places.position((40, 4), IN_THE_YARD) == "(40, 4)"
    assert places.goal(GATE.at, IN_THE_YARD) == "“Gate”, J4 (3, 4)"
    with translation.override("ru"):
        assert places.position(GATE.at, IN_THE_YARD) == "у ориентира «Gate», J4 (3; 4)"


def test_a_vast_terrain_does_not_shrink_the_fight_to_a_dot():
    far = Landmark(name="Tower", at=(900, 0))
    vast = Terrain(width=2000, depth=2000, cell=50, landmarks=(GATE, far))
    figure = battle_map({"ada": {"at": [0, 0]}}, replace(NAMES, terrain=vast))
    assert "Gate" in figure
    assert "Tower" not in figure
