from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from apps.resolution.services.closing import reopen_round
from apps.scenes.models import Result
from tests.resolution.desks import words


def at_the_result(duel):
    return f"{duel.scene.get_absolute_url()}#result-1"


def test_a_double_click_applies_damage_once(duel, desk):
    answers = [desk.publish(narration="As typed.") for _click in range(2)]

    assert [each["HX-Redirect"] for each in answers] == [at_the_result(duel)] * 2
    assert Result.objects.get().narration == "As typed."
    assert (duel.round.number, duel.health(duel.bo)) == (2, 6)


@pytest.mark.django_db(transaction=True)
def test_clicks_at_the_same_instant_apply_damage_once(duel, shot, open_desk):
    desks = [open_desk(duel) for _each in range(4)]
    together = Barrier(len(desks))

    def click(desk):
        together.wait()
        try:
            return desk.publish(narration="Once.").get("HX-Redirect")
        finally:
            connection.close()

    with ThreadPoolExecutor(len(desks)) as pool:
        assert set(pool.map(click, desks)) == {at_the_result(duel)}
    assert Result.objects.get().narration == "Once."
    assert (duel.round.number, duel.health(duel.bo)) == (2, 6)


def test_an_open_round_is_not_published(duel, open_desk):
    assert "Close the round before publishing" in words(open_desk(duel).publish())


def test_a_post_that_arrived_stops_publishing_until_it_is_seen(duel, desk):
    reopen_round(duel.scene, duel.master, round_number=1)
    duel.post(duel.bo, duel.bolt_at(duel.ada), prose="Second thoughts")
    duel.close()

    for _click in range(2):
        page = words(desk.publish(narration="Mine."))
        assert "A post was edited: Bo" in page
        assert "Second thoughts" in page
    assert desk.manuscript().narration == "Mine."

    desk.acknowledge()
    desk.publish(narration="Mine.")
    assert duel.health(duel.ada) == 6


def test_a_redraw_does_not_absorb_another_masters_ruling(duel, shot, desk, other_desk):
    other_desk.press(f"steps/{shot} damage=1")
    desk.press("round/ length=4")
    page = words(desk.press("round/ length=5"))

    assert page.count("A ruling was made") == 1
    assert "A ruling was made: Ada · Second master" in page
    assert "Not published" in words(desk.publish())


def test_nor_another_masters_wording(shot, desk, other_desk):
    other_desk.reword(f"step:{shot}", wording="Theirs")
    assert "private additions were edited" in words(desk.reword("round", is_hidden="on"))
    assert "Not published" in words(desk.publish())


def test_a_desk_left_open_cannot_touch_a_published_round(shot, desk, other_desk):
    other_desk.publish(narration="Theirs.")
    answers = [
        desk.press(f"steps/{shot} outcome=miss"),
        desk.post("narration/", narration="Mine."),
        desk.publish(narration="Mine."),
    ]

    assert all("published meanwhile" in words(each) for each in answers)
    assert (desk.ruled(), desk.manuscript().narration) == ({}, "Theirs.")


def test_without_htmx_a_stop_gives_the_words_back(desk):
    page = desk.client.post(desk.board.url + "publish/", {"narration": "Long words"})
    assert "The round has changed" in words(page)
    assert "Long words" in words(page)


def test_publishing_can_end_the_fight_and_then_calls_nobody(duel, shot, desk):
    assert "end the fight" not in words(desk.page)
    desk.press(f"steps/{shot} damage=10")

    for _click in range(2):
        assert desk.publish(then_end="yes")["HX-Redirect"].endswith("/end/")

    assert (duel.scene.is_finished, duel.scene.winner) == (True, "Ada")
    assert Result.objects.get().next_up == []
    assert not duel.ada.controller.notices.filter(kind="your_move", round_number=2).exists()
