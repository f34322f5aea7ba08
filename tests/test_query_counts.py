"""The everyday requests take a set number of queries, however much there is to show."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from apps.posts.models import Draft
from apps.scenes.services.fights import end_fight
from tests.fights import make_duel
from tests.posts.composer.forms import action_url, one_action

HTMX = {"HX-Request": "true"}


def count_queries(request, status=200):
    with CaptureQueriesContext(connection) as queries:
        assert request().status_code == status
    return sum("SAVEPOINT" not in query["sql"] for query in queries)


@pytest.fixture(params=[1, 4], ids=["few", "many"])
def size(request):
    return request.param


@pytest.fixture
def fight(duel, size):
    """Some rounds into the fight. Of the players, only Bo has posted in the open one."""
    duel.add_npc("Rat", copies=size)
    for is_played in [True] * size + [False]:
        for fighter in duel.scene.fighters.exclude(pk=duel.ada.pk):
            duel.post(fighter)
        if is_played:
            duel.publish()
    return duel


@pytest.fixture
def history(duel, size):
    for _fight in range(size):
        finished = make_duel(campaign=duel.campaign)
        end_fight(finished.scene, finished.master)
        make_duel(campaign=duel.campaign)
    return duel


def test_the_scene_page_and_its_poll(fight, client_of):
    client, scene = client_of(fight.ada.controller), fight.scene
    assert count_queries(lambda: client.get(scene.get_absolute_url())) == 11

    poll = reverse("scene_poll", args=[scene.key])
    assert count_queries(lambda: client.get(poll, {"stamp": scene.stamp}), status=204) == 1
    assert count_queries(lambda: client.get(poll, {"stamp": "old"})) == 10


def test_sending_a_post(fight, client_of):
    fight.add_npc("Latecomer")
    client, url = client_of(fight.ada.controller), action_url(fight, fight.ada)
    form = one_action(fight, fight.bolt.key, target=fight.bo.key)
    client.post(url, form | {"do": "save"})

    assert count_queries(lambda: client.post(url, form | {"draft_version": 1}), status=302) == 17
    assert Draft.objects.get().fields == {}


def test_a_ruling(fight, client_of):
    shot = fight.bolt_at(fight.bo)
    fight.post(fight.ada, shot)
    fight.close()
    client, round_ = client_of(fight.master), fight.round
    url = reverse("desk_decide", args=[fight.scene_key, round_.number, 1])
    form = {"decision": f"steps/{shot['id']} outcome=miss", "version": round_.version}

    assert count_queries(lambda: client.post(url, form, headers=HTMX)) == 13


def test_the_home_page_and_the_archive(history, client_of):
    client = client_of(history.master)
    assert count_queries(lambda: client.get(reverse("home"))) == 8
    assert count_queries(lambda: client.get(reverse("archive", args=[history.campaign.key]))) == 8
