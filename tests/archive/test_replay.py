import re

import pytest

from apps.archive.replay import replay
from apps.posts.thread import load_rounds
from apps.scenes.models import Result
from apps.scenes.services.roster import place_fighters


@pytest.fixture
def chase(duel):
    """Ada stands still, while Bo is 10 m away in round 1 and far off in round 2."""
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.publish()
    place_fighters(duel.scene, duel.master, {duel.bo: (60, 45)}, round_number=2)
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.publish()
    return duel


def maps_for(duel, member):
    viewer = duel.viewer(member)
    return [frame.map for frame in replay(viewer, load_rounds(viewer.scene, 1, 3))]


def grid_of(picture):
    return re.search(r'<svg viewBox.*?<g class="scale">.*?</g>', picture)[0]


def test_every_frame_shows_the_same_ground(chase):
    maps = maps_for(chase, chase.ada.controller)

    assert len(maps) == 3
    assert len(set(map(grid_of, maps))) == 1


def test_a_map_that_the_thread_hides_is_not_replayed_nor_widens_the_others(chase):
    result = Result.objects.get(round__number=2)
    result.account[0]["is_hidden"] = True
    Result.objects.filter(pk=result.pk).update(account=result.account)

    first, second, hidden = maps_for(chase, chase.ada.controller)
    masters = maps_for(chase, chase.master)

    assert not hidden
    assert all(masters)
    assert grid_of(first) == grid_of(second) != grid_of(masters[0])
