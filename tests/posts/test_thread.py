import re
from datetime import timedelta

import pytest
from django.urls import reverse

from apps.common.keys import new_key
from apps.posts.services.content import Content
from apps.posts.services.stories import post_chat, post_story
from tests.factories import MasterFactory, SceneFactory
from tests.fights import make_duel


@pytest.fixture
def bo(duel, client_of):
    return client_of(duel.bo.controller)


def poll_url(page):
    return re.search(r'hx-get="([^"]*poll[^"]*)"', page.text)[1].replace("&amp;", "&")


def test_a_post_shows_its_prose_and_its_declaration_in_words(duel, bo):
    duel.post(duel.ada, duel.bolt_at(duel.bo), prose="[b]Now![/b] <script>")
    page = bo.get(duel.scene.get_absolute_url()).text
    assert "<strong>Now!</strong> &lt;script&gt;" in page
    assert re.search(r'<li class="step">Bolt[^<]*Bo</li>', page)
    assert "Still to post: Bo" in page


def test_a_sealed_post_opens_with_the_result(db, client_of):
    duel = make_duel(is_sealed=True)
    duel.post(duel.ada, prose="A feint.")
    bo, url = client_of(duel.bo.controller), duel.scene.get_absolute_url()

    assert "A feint." not in bo.get(url).text
    assert "Sealed until the result." in bo.get(url).text
    duel.publish()
    assert "A feint." in bo.get(url).text


def test_a_declaration_changed_after_an_opponents_post_is_marked(duel, bo):
    mark, url = "actions changed after an opponent posted", duel.scene.get_absolute_url()
    duel.post(duel.ada)
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.post(duel.bo)
    assert mark not in bo.get(url).text
    duel.post(duel.ada)
    assert mark in bo.get(url).text


def test_a_step_at_a_covert_fighter_is_left_out(duel, bo):
    lurker, priest = duel.add_npc("Lurker", is_covert=True), duel.add_npc("Priest")
    duel.post(priest, {"id": "p1", "use": duel.shield.key, "target": lurker.key})
    page = bo.get(duel.scene.get_absolute_url()).text
    assert not re.search(r'<li class="step">', page)


def test_a_poll_with_nothing_new_is_empty(duel, bo):
    url = poll_url(bo.get(duel.scene.get_absolute_url()))
    assert bo.get(url).status_code == 204


def test_a_poll_brings_new_posts_and_never_the_composer(duel, bo):
    url = poll_url(bo.get(duel.scene.get_absolute_url()))
    duel.post(duel.ada, prose="Fresh words.")

    response = bo.get(url)

    assert "Fresh words." in response.text
    assert "<textarea" not in response.text
    assert "HX-Trigger-After-Settle" not in response


def test_a_poll_tells_the_composer_when_the_round_has_closed(duel, bo):
    url = poll_url(bo.get(duel.scene.get_absolute_url()))
    duel.close()
    assert "round:changed" in bo.get(url)["HX-Trigger-After-Settle"]


def test_a_covert_fighters_post_does_not_stir_other_pages(duel, bo):
    lurker = duel.add_npc("Lurker", is_covert=True)
    url = poll_url(bo.get(duel.scene.get_absolute_url()))
    duel.post(lurker)
    assert bo.get(url).status_code == 204


def test_a_permanent_link_follows_its_post_to_an_earlier_page(duel, bo):
    post = duel.post(duel.ada, prose="The first blow.")
    for _round in range(4):
        duel.publish()

    response = bo.get(post.get_absolute_url(), follow=True)

    assert response.redirect_chain[0][0].endswith(f"/rounds/1/#post-{post.key}")
    assert "The first blow." in response.text
    assert "The first blow." not in bo.get(duel.scene.get_absolute_url()).text


def test_a_long_story_is_paged(db, client_of):
    master = MasterFactory()
    scene = SceneFactory(campaign=master.campaign)
    posts = [post_story(scene, master, Content(f"Part {n}."), key=new_key()) for n in range(32)]
    client = client_of(master)

    assert "Part 16." not in client.get(scene.get_absolute_url()).text
    for number in (0, 16, 31):
        assert f"Part {number}." in client.get(posts[number].get_absolute_url(), follow=True).text


def test_first_unread_leads_to_where_the_reader_left_off(duel, bo):
    unread = reverse("first_unread", args=[duel.scene_key])
    first = duel.post(duel.ada)
    assert bo.get(unread).url == first.get_absolute_url()

    bo.post(reverse("scene_read", args=[duel.scene_key]), {"until": first.created_at.isoformat()})
    assert bo.get(unread).url.endswith("#latest")

    duel.publish()
    duel.post(duel.ada)
    assert bo.get(unread).url.endswith("#result-1")


def test_table_talk_stays_apart_and_counts_as_no_post(duel, bo):
    post_chat(duel.scene, duel.bo.controller, Content("Back on Monday."), key=new_key())
    thread = bo.get(duel.scene.get_absolute_url()).text
    assert "Back on Monday." not in thread
    assert "Still to post: Ada, Bo" in thread
    assert "Back on Monday." in bo.get(reverse("chat", args=[duel.scene_key])).text


def test_the_master_reads_every_version_of_a_post(duel, client_of):
    duel.post(duel.ada, prose="First thought.")
    post = duel.post(duel.ada, prose="Second thought.")
    page = client_of(duel.master).get(reverse("post_history", args=[duel.scene_key, post.key])).text
    assert page.index("Second thought.") < page.index("First thought.")


def test_the_master_sees_the_scene_as_a_player_does(duel, client_of):
    duel.add_npc("Lurker", is_covert=True)
    duel.post(duel.ada, private_note="I am bluffing.")
    url = f"{duel.scene.get_absolute_url()}?as={duel.bo.controller.key}"

    page = client_of(duel.master).get(url).text

    assert "You are seeing this scene as" in page
    assert not any(secret in page for secret in ("Lurker", "I am bluffing.", "<textarea"))


def test_a_player_cannot_see_it_as_the_master_does(duel, bo):
    duel.add_npc("Lurker", is_covert=True)
    assert "Lurker" not in bo.get(f"{duel.scene.get_absolute_url()}?as={duel.master.key}").text


def test_the_story_is_read_beside_the_composer_until_the_first_result(duel, bo):
    post = duel.scene.posts.create(kind="story", author=duel.master, entered_by=duel.master)
    assert bo.get(post.get_absolute_url()).url == f"{duel.scene.get_absolute_url()}#post-{post.key}"
    duel.publish()
    assert "/story/" in bo.get(post.get_absolute_url()).url


def test_reading_a_scene_clears_its_notices(duel, bo):
    published_at = duel.publish().published_at + timedelta(minutes=1)
    unread = duel.bo.controller.notices.filter(read_at=None)
    assert unread.exists()
    bo.post(reverse("scene_read", args=[duel.scene_key]), {"until": published_at.isoformat()})
    assert not unread.exists()


def test_a_fight_with_no_story_before_it_begins_at_round_one(duel, client_of):
    beginning = client_of(duel.master).get(reverse("story", args=[duel.scene_key]), {"page": 1})
    assert beginning.url == duel.round.get_absolute_url()
