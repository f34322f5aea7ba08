import pytest
from django.urls import reverse

from apps.notifications.models import Notice
from apps.resolution.models import Manuscript, Ruling
from apps.scenes.models import Result
from apps.scenes.services.fights import end_fight
from tests.resolution.desks import words


@pytest.fixture
def published(duel, shot, desk):
    desk.press(f"steps/{shot} damage=3")
    desk.reword("round", wording="Silence.")
    desk.submit("whisper/", to=[duel.bo.controller.key], text="Psst")
    desk.publish(narration="First.")


def draft_of(desk):
    manuscript = desk.manuscript()
    whispers = [(each["to"], each["text"]) for each in manuscript.whispers]
    return desk.ruled(), manuscript.narration, manuscript.line_edits, whispers


def test_a_correction_is_a_new_version_that_the_open_round_starts_from(
    duel, shot, published, open_desk
):
    duel.post(duel.bo, duel.bolt_at(duel.ada))
    desk = open_desk(duel, correcting=1)
    desk.press(f"steps/{shot} outcome=miss")
    assert duel.health(duel.bo) == 7
    assert "Give the players a reason" in words(desk.publish(narration="Second."))

    for _click in range(2):
        assert desk.publish(narration="Second.", correction_reason="Fog").has_header("HX-Redirect")
    versions = Result.objects.order_by("version").values_list("narration", "correction_reason")
    assert list(versions) == [("First.", ""), ("Second.", "Fog")]
    assert (duel.health(duel.bo), duel.round.posts.count()) == (10, 1)
    assert Notice.objects.filter(kind="correction").count() == 2
    assert "Send back" not in words(desk.page)


def test_the_open_rounds_posts_are_checked_again(duel, published, open_desk):
    weak = duel.campaign.conditions.get()
    book = duel.round.rulebook
    book["conditions"][weak.key]["spec"] = {"modifiers": {"concentration": -4}}
    duel.scene.rounds.filter(number=2).update(rulebook=book)
    duel.post(duel.bo, duel.bolt_at(duel.ada))
    desk = open_desk(duel, correcting=1)
    desk.submit(f"rule/fighters/{duel.bo.key}/", **{f"has-{weak.key}": "on"})
    desk.publish(correction_reason="Drained")

    assert duel.round.posts.get().is_flagged


def test_abandoning_goes_back_to_the_published_rulings_and_words(duel, shot, published, open_desk):
    desk = open_desk(duel, correcting=1)
    as_published = draft_of(desk)
    desk.press(f"steps/{shot} outcome=miss damage")
    desk.post("narration/", narration="Second.")
    desk.reword("round", wording="")
    assert draft_of(desk) != as_published

    desk.post("abandon/")
    assert draft_of(desk) == as_published


def test_a_result_without_a_draft_is_corrected_from_itself(duel, published, open_desk):
    as_published = draft_of(open_desk(duel, correcting=1))
    Manuscript.objects.all().delete()
    Ruling.objects.all().delete()
    desk = open_desk(duel, correcting=1)

    assert draft_of(desk) == as_published
    assert desk.publish(correction_reason="Typo").has_header("HX-Redirect")


def test_a_result_is_final_once_the_next_round_closes(duel, shot, published, open_desk):
    desk = open_desk(duel, correcting=1)
    duel.close()
    answers = [
        desk.client.get(reverse("correction", args=[duel.scene_key, 1])),
        desk.press(f"steps/{shot} outcome=miss"),
        desk.publish(correction_reason="Late"),
    ]

    assert all("Round 2 is closed. Reopen it" in words(each) for each in answers)
    assert Result.objects.count() == 1


def test_the_last_result_of_a_finished_fight(duel, shot, published, open_desk, client_of):
    end_fight(duel.scene, duel.master, winner="Ada")
    pages = [reverse(name, args=[duel.scene_key]) for name in ("scene", "fight_reading")]
    master, ada = client_of(duel.master), client_of(duel.ada.controller)
    correction = reverse("correction", args=[duel.scene_key, 1])
    assert all(correction in master.get(page).text for page in pages)

    desk = open_desk(duel, correcting=1)
    desk.press(f"steps/{shot} outcome=miss")
    desk.publish(narration="Second.", correction_reason="Fog")

    assert (duel.scene.is_finished, duel.health(duel.bo)) == (True, 10)
    earlier = reverse("workings", args=[duel.scene_key, 1, 1])
    assert all(earlier in ada.get(page).text for page in pages)
    assert "First." in ada.get(earlier).text
