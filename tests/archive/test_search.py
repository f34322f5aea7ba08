import pytest
from django.db import connection
from django.urls import reverse

from apps.archive.search import search
from apps.archive.search.index import install_indexes, spelled
from apps.archive.search.snippets import snippet
from apps.archive.search.terms import Spelling, read_query
from apps.common.keys import new_key
from apps.posts.models import Post
from apps.posts.services.content import Content
from apps.posts.services.stories import post_story
from tests.archive.saga import COVERT


def places(member, query):
    return [hit.place for hit in search(member, query, 1)[0]]


def tell(duel, prose):
    return post_story(duel.scene, duel.master, Content(prose), key=new_key())


def test_search_ignores_case_in_any_script(saga):
    assert places(saga.reader, "ГОРИТ елка") == ["Ada"]
    assert places(saga.reader, "дУЭЛЬ") == places(saga.reader, "УДЕРЖАЛА") == [""]
    assert places(saga.reader, "Shakes") == ["Result of round 1"]
    assert places(saga.reader, "%") == places(saga.reader, "горит rain") == []


@pytest.mark.parametrize(
    ("language", "prose", "finding", "missing"),
    [
        (
            "ru",
            "«Стой, Долохов!» — люди шли к переправе, мимо замка…",
            ["Долохову", "переправа", "замок", "человек идти", "переп", "стой, долохов", "замка"],
            ["долото", "права", "переправа мост", "пе"],
        ),
        (
            "ru",
            "Он ударил Ступефаем, а потом ушёл.",
            ["ступефай", "«ступефаем а потом»", '"ударил ступефаем" уйти', '"потом ушел'],
            ['"ударил потом"', "“ступефаем ударил”", '"ударить"'],
        ),
        ("it", "<Fermo!> Para l'affondo, poi/tira.", ["affondi", "fermo", "tira"], ["fondo"]),
        (
            "en",
            "She parries; he is running, making a sally.",
            ["parry", "runs", "make", "sallies"],
            ["parrot"],
        ),
    ],
)
def test_words_are_found_in_any_form_and_phrases_as_they_stand(
    duel, language, prose, finding, missing
):
    duel.master.campaign.language = language
    tell(duel, prose)
    assert [query for query in finding if not places(duel.master, query)] == []
    assert [query for query in missing if places(duel.master, query)] == []


@pytest.mark.parametrize("query", ["NEAR(a b)", "a:* & !b", "' OR 1=1 --", '"""', "x" * 200, "½ ²"])
def test_an_index_never_reads_a_query_as_its_own_language(duel, query):
    tell(duel, "Plain words.")
    assert places(duel.master, query) == []


def test_speakers_fighters_and_declared_abilities_are_found(duel, client_of):
    duel.post(duel.ada, duel.bolt_at(duel.bo), prose="A flick of the wrist.")
    duel.post(duel.bo, prose="He waits.")
    assert places(duel.master, "bolts") == places(duel.master, "Ada wrist") == ["Ada"]
    assert places(duel.master, "Bo") == ["", "Bo", "Ada"]
    page = client_of(duel.master).get(reverse("archive", args=[duel.campaign.key]), {"q": "bolt"})
    assert "<mark>Bolt</mark>" in page.text


def test_nothing_is_found_by_a_covert_fighter_or_an_action_on_it(duel):
    lurker = duel.add_npc(COVERT[0], is_covert=True)
    ogre = duel.add_npc("Ogre")
    duel.post(ogre, duel.bolt_at(lurker))
    duel.post(lurker)
    assert places(duel.master, "lurker") == ["", "Lurker", "Ogre"]
    assert places(duel.master, "bolt") == ["Ogre"]
    assert places(duel.ada.controller, "lurker") == places(duel.ada.controller, "bolt") == []


def test_the_index_follows_edits_and_deletions(duel):
    def indexed(word):
        return Post.objects.filter(spelled(Post, [Spelling((word,))])).count()

    post = tell(duel, "A lantern.")
    Post.objects.filter(pk=post.pk).update(search_text="a torch.")
    assert (indexed("lantern"), indexed("torch")) == (0, 1)
    post.delete()
    tell(duel, "Darkness.")
    assert (indexed("torch"), indexed("darkness")) == (0, 1)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite's index has triggers")
def test_migrating_indexes_what_was_written_while_a_table_had_no_triggers(duel):
    with connection.cursor() as cursor:
        for change in ("insert", "update", "delete"):
            cursor.execute(f"DROP TRIGGER posts_post_search_on_{change}")
    tell(duel, "A lantern.")
    assert places(duel.master, "lantern") == []
    install_indexes("default")
    assert len(places(duel.master, "lantern")) == 1


def test_a_snippet_marks_the_match_as_it_was_written():
    words = snippet("слово " * 50 + "Ёлку, " + "слово " * 50, read_query("елка", "ru"))
    assert [word.text for word in words if word.is_match] == ["Ёлку,"]
    assert words[0].text == words[-1].text == "…"
