"""A poll brings only the posts that changed, and a crowded fight's pages stay short."""

import html
import re

import pytest
from django.urls import reverse

from apps.common.keys import new_key
from apps.posts.services.content import Content
from apps.posts.services.stories import post_chat, post_story
from apps.resolution.services.closing import send_back
from apps.scenes.services.roster import adjust_fighter
from tests.posts.composer.armoury import make_armed_duel, step
from tests.rolls.table import Table

WHOLE_THREAD = 'id="thread"'


class OpenPage:
    def __init__(self, client, scene):
        self.client = client
        self._follow(client.get(scene.get_absolute_url()))

    def news(self):
        return self._follow(self.client.get(self.poller))

    def _follow(self, response):
        if response.status_code == 200:
            self.poller = html.unescape(re.search(r'hx-get="([^"]*/poll/[^"]*)"', response.text)[1])
        return response.text


@pytest.fixture
def page_of(duel, client_of):
    return lambda member: OpenPage(client_of(member), duel.scene)


def texts_in(page):
    return re.findall(r"Text (\d+)\.", page)


def crowd_posts(duel, count):
    duel.add_npc("Rat", copies=count)
    rats = duel.scene.fighters.filter(controller=None)
    return [duel.post(rat, prose=f"Text {number}.") for number, rat in enumerate(rats)]


def test_a_poll_brings_each_new_or_edited_post_once(duel, page_of):
    page = page_of(duel.bo.controller)
    duel.post(duel.ada, prose="Text 1.")
    first = page.news()
    duel.post(duel.bo, prose="Text 2.")
    second = page.news()
    duel.post(duel.ada, prose="Text 3.")
    edit = page.news()
    post_chat(duel.scene, duel.master, Content("Hello."), key=new_key())
    talk = page.news()

    assert [texts_in(each) for each in (first, second, edit, talk)] == [["1"], ["2"], ["3"], []]
    assert WHOLE_THREAD not in first + second + edit + talk
    assert f'id="move-{duel.ada.key}" class="posted"' in first
    assert "beforeend" not in edit
    assert "1 new" in talk
    assert page.news() == ""


@pytest.mark.parametrize(
    "change",
    [
        lambda duel: duel.publish(),
        lambda duel: duel.close(),
        lambda duel: duel.add_npc("Lurker", is_covert=True),
        lambda duel: adjust_fighter(duel.bo, duel.master, {"health": 3}, round_number=1),
        lambda duel: send_back(duel.ada, duel.master, "Again.", round_number=1),
    ],
)
def test_anything_but_a_post_draws_the_thread_again(duel, page_of, change):
    duel.post(duel.ada)
    page = page_of(duel.master)
    change(duel)
    assert WHOLE_THREAD in page.news()


def test_a_covert_fighters_doings_leave_no_mark_on_a_rivals_news(duel, page_of):
    page = page_of(duel.bo.controller)
    duel.post(duel.add_npc("Lurker", is_covert=True), prose="Text 1.")
    duel.post(duel.ada, prose="Text 2.")

    news = page.news()
    assert (texts_in(news), WHOLE_THREAD in news) == (["2"], False)
    assert page.poller.endswith("-0-1")


def test_a_defence_is_told_again_when_its_attack_changes(db, client_of):
    duel = make_armed_duel()
    first, second = (step(duel.bo, name, "blast", target=duel.ada.key) for name in ("a", "b"))
    duel.post(duel.bo, first)
    duel.post(duel.ada, step(duel.ada, "parry", "parry", answers=[first["id"]]))
    page = OpenPage(client_of(duel.master), duel.scene)

    duel.post(duel.bo, second, first)

    assert "only against: Bo · Blast #2" in page.news()


@pytest.mark.parametrize("is_secret", [False, True])
def test_a_post_comes_again_when_it_takes_in_a_roll_without_an_edit(db, client_of, is_secret):
    table = Table()
    duel = table.duel
    duel.post(duel.ada, prose="Text 1.")
    page = OpenPage(client_of(table.bo), duel.scene)

    table.roll_now(label="Second thoughts", is_secret=is_secret)
    assert duel.post(duel.ada, prose="Text 1.").version == 1

    news = page.news()
    assert ("Second thoughts" in news, "Text 1." in news) == (not is_secret, not is_secret)


@pytest.mark.parametrize("damage", ["", "x", "-", "-x", "-" + "9" * 5000, "-9-1"])
def test_a_damaged_poll_gets_the_whole_thread(duel, page_of, damage):
    page = page_of(duel.bo.controller)
    page.poller = page.poller.removesuffix("-0") + damage
    duel.post(duel.ada)
    assert WHOLE_THREAD in page.news()


def test_every_post_of_a_crowd_is_on_the_page_that_its_link_leads_to(duel, client_of):
    posts, reader = crowd_posts(duel, 35), client_of(duel.ada.controller)

    def are_found():
        pages = (reader.get(post.get_absolute_url(), follow=True).text for post in posts[::7])
        return all(
            f'id="post-{post.key}"' in page for post, page in zip(posts[::7], pages, strict=True)
        )

    scene = reader.get(duel.scene.get_absolute_url()).text
    assert texts_in(scene) == [str(number) for number in range(15, 35)]
    assert "Read 15 earlier posts" in scene
    assert scene.count('id="move-') == 20
    assert reader.get(reverse("everyone", args=[duel.scene.key])).text.count('id="move-') == 37
    assert are_found()

    duel.publish()
    scene = reader.get(duel.scene.get_absolute_url()).text
    assert (texts_in(scene), "Read the whole result" in scene) == ([], True)
    assert are_found()


@pytest.mark.parametrize(("route", "most"), [("fight_reading", 4), ("copy_fight", 10)])
def test_a_long_tale_has_each_post_and_result_once(duel, client_of, monkeypatch, route, most):
    monkeypatch.setattr("apps.archive.pagination.PAGE_LENGTH", 4)
    monkeypatch.setattr("apps.archive.pagination.COPY_LENGTH", 10)
    for number in range(100, 106):
        post = post_story(duel.scene, duel.master, Content(f"Text {number}."), key=new_key())
        duel.scene.posts.filter(pk=post.pk).update(round=None)
    crowd_posts(duel, 9)
    duel.publish()
    duel.post(duel.ada, prose="Text 50.")

    reader, url = client_of(duel.bo.controller), reverse(route, args=[duel.scene.key])
    last = reader.get(url).context["page"].paginator.num_pages
    pages = [reader.get(url, {"page": number + 1}).text for number in range(last)]

    assert max(len(texts_in(page)) for page in pages) == most
    assert texts_in("".join(pages)) == [str(each) for each in (*range(100, 106), *range(9), 50)]
    assert "".join(pages).count("Result of round 1") == 1
