import pytest

from apps import markup
from apps.scenes.models import Result, Scene
from tests.resolution.desks import words


def test_two_masters_never_overwrite_each_others_narration(duel, desk, other_desk):
    desk.post("narration/", narration="Rain.")
    refused = other_desk.post("narration/", narration="Snow.")
    assert "saved from another desk: Rain." in words(refused)
    assert "Not published" in words(other_desk.publish(narration="Snow."))
    assert desk.manuscript().narration == "Rain."

    other_desk.post("narration/", narration="Snow.", known=refused.context["narration"].stamp)
    assert desk.manuscript().narration == "Snow."


def test_a_save_whose_answer_was_lost_is_no_conflict(desk):
    desk.post("narration/", narration="One", stamp="first")
    desk.post("narration/", narration="One, two", known="older first", stamp="second")
    assert desk.manuscript().narration == "One, two"


def test_a_narration_that_cannot_be_stored_stops_publishing(duel, desk):
    assert "at most" in words(desk.publish(narration="x" * (markup.MAX_LENGTH + 1)))
    assert "Null characters" in words(desk.publish(narration="a\0b"))
    assert duel.round.number == 1


def test_a_wording_whose_facts_changed_is_kept_or_dropped_before_publishing(duel, shot, desk):
    desk.reword(f"step:{shot}", wording="It stings.")
    desk.press(f"steps/{shot} outcome=miss")
    assert "Keep or drop your wording" in words(desk.publish())

    (outdated,) = desk.board.outdated
    desk.post("wording/", line=outdated.key, facts=outdated.now, keep="yes")
    assert desk.board.outdated == []
    desk.press(f"steps/{shot} outcome=cancelled")
    (outdated,) = desk.board.outdated
    assert outdated.edit.wording == "It stings."

    desk.post("wording/", line=outdated.key, facts=outdated.now, drop="yes")
    desk.publish()
    assert not any(line["wording"] for line in Result.objects.get().account)


def test_rewording_over_another_master_takes_a_second_try(shot, desk, other_desk):
    line = {"line": f"step:{shot}", "facts": "", "replaces": "", "wording": "Mine"}
    other_desk.reword(f"step:{shot}", wording="Theirs")
    refused = desk.post("line/", **line)
    assert "Theirs" in words(refused)

    desk.post("line/", **line | {"replaces": refused.context["form"]["replaces"].value()})
    assert desk.manuscript().line_edits[f"step:{shot}"]["wording"] == "Mine"


def test_the_preview_shows_each_player_their_own_result(duel, shot, open_desk):
    duel.add_npc("Lurker", is_covert=True)
    desk, ada, bo = open_desk(duel), duel.ada.controller, duel.bo.controller
    desk.submit("whisper/", to=[ada.key], text="A glint")
    desk.reword(f"step:{shot}", is_hidden="on")

    def read_as(member):
        return words(desk.post("preview/", reader=member.key, narration="Dusk [hide]trap[/hide]"))

    secrets = ["A glint", "Lurker", "trap", "Ada → Bo"]
    assert [each for each in secrets if each in read_as(duel.master)] == secrets
    assert [each for each in secrets if each in read_as(ada)] == ["A glint"]
    assert [each for each in [*secrets, "Dusk"] if each in read_as(bo)] == ["Dusk"]


def test_additions_are_edited_and_removed(duel, desk):
    assert "Choose who will read it" in words(desk.submit("whisper/", to=[], text="A glint"))
    desk.submit("whisper/", to=[duel.ada.controller.key], text="A glint")
    key = {"key": desk.board.additions[0][0].key}
    desk.submit("whisper/", key, text="A gleam")
    assert [each.text for each, _names in desk.board.additions] == ["A gleam"]

    desk.submit("whisper/", key, remove="yes")
    assert desk.board.additions == []


def test_hidden_text_goes_to_the_master_alone(duel, shot, desk):
    narration = "Dusk. [hide]A trap[/hide]"
    assert "only masters can read" in words(desk.post("narration/", narration=narration))
    assert "hides nothing" in words(desk.reword(f"step:{shot}", wording=narration))
    desk.publish(narration=narration)

    result = Result.objects.get()
    assert "trap" not in result.narration + result.narration_html + result.search_text
    assert [(each.recipient, each.text) for each in result.whispers.all()] == [
        (duel.master, "A trap")
    ]


@pytest.mark.parametrize("shows_numbers", [True, False])
def test_rewording_starts_from_what_players_would_read(shot, desk, shows_numbers):
    Scene.objects.update(shows_numbers=shows_numbers)
    key = f"step:{shot}"
    offered = desk.get("line/", line=key).context["form"]["wording"].value()
    assert "Ada → Bo · Bolt: hit" in offered
    assert ("accuracy 3" in offered) == shows_numbers

    desk.reword(key)
    assert desk.manuscript().line_edits == {}
    desk.reword(key, is_hidden="on")
    assert desk.manuscript().line_edits[key]["wording"] == ""
