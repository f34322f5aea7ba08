"""Fights with many fighters, and a long story."""

import html
from functools import partial
from typing import Any

from django.db import transaction
from django.urls import reverse

from apps.campaigns.models import System
from apps.common.keys import new_key
from apps.posts.services.actions import post_action
from apps.posts.services.stories import post_story
from benchmarks.players import POLLER
from benchmarks.subjects.cases import HTMX, client_of
from benchmarks.subjects.fights import Fight, found_campaign
from benchmarks.subjects.rounds import declaration
from benchmarks.subjects.timing import CASES, Case, showing

STORY_POSTS = 2000
FIGHTS: dict[str, Fight] = {}


@transaction.atomic
def prepare(name: str, fighters: int, system: str = System.TIMELINE) -> None:
    """Two rounds are played, and everyone but the last fighter has posted in the third."""
    master, characters = found_campaign(fighters, system)
    fight = FIGHTS[name] = Fight.set_by(master).start(characters)
    fight.play(2)
    fight.post(fighters - 1)
    client = client_of(fight.fighters[0].controller)
    page = partial(client.get, fight.scene.get_absolute_url())
    CASES[f"scene_{name}"] = Case(page, showing('id="composer"'))
    CASES[f"news_{name}"] = _news(name, client)


@transaction.atomic
def prepare_story() -> None:
    master, _characters = found_campaign(1)
    fight = Fight.set_by(master)
    for _post in range(STORY_POSTS):
        post_story(fight.scene, master, fight.next_post(), key=new_key())
    page = partial(client_of(master).get, reverse("fight_reading", args=[fight.scene.key]))
    CASES["story"] = Case(page, showing('rel="next"'))


def length_of(name: str) -> int:
    """Of the case's answer, in bytes, before compression."""
    case = CASES[name]
    case.before()
    answer = case.work()
    case.settle(answer)
    return len(answer.content)


def reader_of(name: str) -> tuple[str, str]:
    """The scene's address, and a session in which to read it."""
    fight = FIGHTS[name]
    session = client_of(fight.fighters[0].controller).cookies["sessionid"].value
    return fight.scene.get_absolute_url(), session


def post_last(name: str) -> None:
    fight = FIGHTS[name]
    fighters, number = fight.fighters, fight.round.number
    declared = declaration([each.key for each in fighters], len(fighters) - 1, 1, number)
    post_action(
        fighters[-1], fight.master, fight.next_post(fight.fit(declared)), round_number=number
    )


def take_back_last(name: str) -> None:
    fight = FIGHTS[name]
    fight.round.posts.filter(fighter=fight.fighters[-1]).delete()


def _news(name: str, client: Any) -> Case:
    """The poll that finds the last fighter's post."""
    page = client.get(FIGHTS[name].scene.get_absolute_url())
    poller = POLLER.search(page.text)
    assert poller

    def settle(response: Any) -> None:
        showing('class="declaration"')(response)
        take_back_last(name)

    poll = partial(client.get, html.unescape(poller[1]), headers=HTMX)
    return Case(poll, settle, before=partial(post_last, name))
