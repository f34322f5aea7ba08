"""A deleted post leaves a trace, and its text only in the masters' history."""

import pytest
from django.urls import reverse

from apps.posts.services.content import Content
from apps.posts.services.stories import post_chat, post_story
from tests.fights import make_duel

TEXT = "The lantern gutters."


@pytest.fixture
def duel(db):
    return make_duel()


@pytest.fixture
def narration(duel):
    return post_story(duel.scene, duel.master, Content(TEXT, "A note."), key="lantern")


@pytest.fixture
def talk(duel):
    return post_chat(duel.scene, duel.ada.controller, Content(TEXT), key="talk")


def url(name, post):
    return reverse(name, args=[post.scene.key, post.key])


def delete(client, post, **fields):
    post.refresh_from_db()
    response = client.post(url("post_delete", post), {"version": post.version} | fields)
    post.refresh_from_db()
    return response


def test_the_text_leaves_every_page_but_the_history(duel, narration, client_of):
    master, ada = client_of(duel.master), client_of(duel.ada.controller)
    names = ("scene", "fight_reading", "fight_download", "copy_fight")
    pages = [reverse(name, args=[duel.scene_key]) for name in names]
    pages += [url("post_quote", narration), url("copy_post", narration)]
    pages += [reverse("archive", args=[duel.campaign.key], query={"q": "lantern"})]
    assert "Delete this post?" in master.get(url("post_delete", narration)).text
    assert all("gutters" in ada.get(page).text for page in pages)

    for _click in range(2):
        assert delete(master, narration, version=1).status_code == 302

    assert [page for page in pages if "gutters" in master.get(page).text] == []
    assert "Deleted by its author." in ada.get(pages[0]).text
    assert duel.master.name not in ada.get(reverse("fight_download", args=[duel.scene_key])).text
    assert TEXT in master.get(url("post_history", narration)).text
    assert narration.revisions.count() == 1


def test_it_comes_back_whole(duel, narration, client_of):
    master = client_of(duel.master)
    delete(master, narration)
    edit = master.post(url("post_edit", narration), {"prose": "New.", "version": 2})
    assert "has been deleted" in edit.text
    assert "New." in edit.text

    delete(master, narration, undo=True)

    assert (narration.prose, narration.private_note) == (TEXT, "A note.")
    assert "lantern" in narration.search_text
    assert not narration.is_deleted


def test_only_the_author_or_a_master_deletes_and_neither_undoes_the_other(duel, talk, client_of):
    ada, bo, master = map(client_of, (duel.ada.controller, duel.bo.controller, duel.master))
    assert delete(bo, talk).status_code == 404
    for deleter, other in ((master, ada), (ada, master)):
        delete(deleter, talk)
        assert "Only whoever deleted" in delete(other, talk, undo=True).text
        assert talk.is_deleted
        delete(deleter, talk, undo=True)
        assert (talk.prose, talk.entered_by) == (TEXT, talk.author)


def test_a_post_that_changed_meanwhile_is_shown_again(duel, talk, client_of):
    client_of(talk.author).post(url("post_edit", talk), {"prose": "Better.", "version": 1})
    page = delete(client_of(duel.master), talk, version=1).text
    assert "changed elsewhere" in page
    assert "Better." in page
    assert not talk.is_deleted


@pytest.mark.clause("C3")
def test_a_locked_post_and_a_fighters_post_stay(duel, narration, client_of):
    master = client_of(duel.master)
    assert delete(master, duel.post(duel.ada)).status_code == 404
    duel.publish()
    assert "This post is locked" in delete(master, narration).text
    assert narration.prose == TEXT
