from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from apps.posts.services.actions import set_standing_default
from apps.resolution.urls import draft
from apps.scenes.services.roster import remove_fighter
from tests.resolution.desks import words


def test_the_desk_shows_prose_notes_lines_and_states(duel, open_desk):
    duel.post(duel.ada, duel.bolt_at(duel.bo), prose="She <i>aims</i>.", private_note="A feint")
    page = open_desk(duel).page

    for text in ("She <i>aims</i>.", "A feint", "Ada → Bo", "10/10 → 6/10", "No post: Bo."):
        assert text in words(page)
    assert "rules/?system=timeline#T8" in page.content.decode()
    assert "Close the round" in words(page)
    assert "Publish round" not in words(page)


def test_the_preview_plays_the_standing_default_of_a_missing_post(duel, open_desk):
    set_standing_default(duel.scene.fighters.last(), {"steps": [duel.bolt_at(duel.ada)]})
    desk = open_desk(duel)

    assert "No post: Bo. The standing default applies: Bolt" in words(desk.page)
    assert desk.closing(duel.ada)["health"] == 6


def test_problems_and_dropped_steps_are_shown(duel, open_desk):
    rat = duel.add_npc("Rat")
    duel.post(duel.ada, *(duel.bolt_at(duel.bo) for _each in range(3)), duel.bolt_at(rat))
    remove_fighter(rat, duel.master, "fled", round_number=1)
    page = words(open_desk(duel).page)

    assert "Ada · The declaration needs more concentration than there is." in page
    assert "dropped, as it names a fighter who has left the fight" in page


def test_a_ruling_takes_the_same_queries_for_any_number_of_fighters(duel, open_desk):
    def queries_of_a_ruling(length):
        desk = open_desk(duel)
        with CaptureQueriesContext(connection) as captured:
            desk.press(f"round/ length={length}")
        return len(captured)

    duel.post(duel.ada, duel.bolt_at(duel.bo))
    queries_of_a_ruling(2)
    few = queries_of_a_ruling(3)
    duel.add_npc("Rat", copies=5)
    for rat in duel.scene.fighters.filter(is_npc=True):
        duel.post(rat, duel.bolt_at(duel.ada))

    assert queries_of_a_ruling(4) == few


def test_a_player_reaches_nothing_of_the_desk(duel, shot, desk, client_of):
    player = client_of(duel.ada.controller)
    endings = [str(each.pattern) for each in draft if "<" not in str(each.pattern)]
    urls = [desk.board.url + ending for ending in [*endings, f"rule/steps/{shot}/"]]
    urls += [reverse(name, args=[duel.scene_key, 1]) for name in ("round_close", "round_reopen")]
    urls += [reverse("desk", args=[duel.scene_key]), reverse("sparring", args=[duel.campaign.key])]

    for url in urls:
        answers = {player.get(url).status_code, player.post(url).status_code}
        assert answers - {405} == {404}, url


def test_a_post_is_sent_back_and_the_round_reopened(duel, desk):
    url = reverse("post_send_back", args=[duel.scene_key, 1, duel.ada.key])
    assert "This field is required" in words(desk.post(url, note=""))
    assert "The post was sent back" in words(desk.post(url, note="Too far"))
    assert duel.round.posts.get(fighter=duel.ada).sent_back_note == "Too far"
    assert not desk.board.has_news

    desk.post(reverse("round_reopen", args=[duel.scene_key, 1]))
    assert duel.round.is_open
