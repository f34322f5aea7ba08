"""What a covert fighter does refreshes the pages of those who may know of it, and no others."""

import re

import pytest
from django.urls import reverse

from apps.posts.services.actions import post_action
from apps.posts.services.content import Content
from apps.resolution.services.closing import send_back
from apps.scenes.services.roster import adjust_fighter


class OpenThread:
    def __init__(self, client, scene):
        self.client, self.url = client, reverse("scene_poll", args=[scene.key])
        self._note_stamp(client.get(scene.get_absolute_url()))

    def news(self):
        response = self.client.get(self.url, {"stamp": self.stamp})
        if response.status_code == 200:
            self._note_stamp(response)
        return response.text

    def _note_stamp(self, response):
        self.stamp = re.search(r"poll/\?stamp=([^&]+)", response.text)[1]


@pytest.fixture
def thread_of(duel, client_of):
    return lambda member: OpenThread(client_of(member), duel.scene)


def hide(duel, fighter, *, is_covert=True):
    adjust_fighter(fighter, duel.master, {"covert": is_covert}, round_number=1)


def test_the_master_gets_a_covert_fighter_and_its_post(duel, thread_of):
    master, player = thread_of(duel.master), thread_of(duel.ada.controller)

    lurker = duel.add_npc("Lurker", is_covert=True)
    assert "Lurker" in master.news()
    duel.post(lurker, prose="It creeps.")

    assert "It creeps." in master.news()
    assert (master.news(), player.news()) == ("", "")


def test_a_covert_fighters_player_gets_its_news_and_no_others(duel, thread_of):
    hide(duel, duel.ada)
    lurker = duel.add_npc("Lurker", is_covert=True)
    own, rival = thread_of(duel.ada.controller), thread_of(duel.bo.controller)

    duel.post(lurker)
    assert own.news() == ""
    duel.post(duel.ada, prose="Pasted for her.", by=duel.master)
    assert "Pasted for her." in own.news()
    send_back(duel.scene.fighters.get(pk=duel.ada.pk), duel.master, "Quieter.", round_number=1)
    assert "Quieter." in own.news()
    adjust_fighter(duel.ada, duel.master, {"health": 3}, round_number=1)
    assert "health set to 3" in own.news()

    assert (own.news(), rival.news()) == ("", "")


def test_a_player_learns_nothing_by_trying_the_masters_stamp(duel, thread_of):
    player = thread_of(duel.ada.controller)
    player.stamp = thread_of(duel.master).stamp

    assert player.news() != ""


def test_a_post_sent_as_its_fighter_comes_into_view_reaches_everyone(duel, thread_of):
    hide(duel, duel.ada)
    as_the_request_found_her = duel.scene.fighters.get(pk=duel.ada.pk)
    assert as_the_request_found_her.scene.current_round.covert
    hide(duel, duel.ada, is_covert=False)
    rival = thread_of(duel.bo.controller)

    post_action(as_the_request_found_her, duel.master, Content("Boo.", "", {}), round_number=1)

    assert "Boo." in rival.news()
