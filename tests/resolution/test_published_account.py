"""What the players read of the computed account."""

from apps.posts.services.actions import set_standing_default
from apps.scenes.models import Result
from apps.scenes.services.roster import remove_fighter
from apps.scenes.sight import see_result
from tests.factories import CampaignFactory
from tests.fights import make_duel
from tests.resolution.desks import words


def as_published(duel):
    result = Result.objects.latest("version")
    return [line.text for line in see_result(duel.viewer(duel.bo.controller), result).lines]


def test_rulings_are_hidden_and_shown_with_their_step(duel, shot, desk, open_desk):
    desk.submit(f"rule/steps/{shot}/", damage="7", reason="A secret")
    desk.reword(f"step:{shot}", is_hidden="on")
    assert [line.is_hidden for line in desk.board.lines if shot in line.key] == [True, True]
    assert "Bolt" not in words(desk.post("preview/", reader=duel.bo.controller.key))
    desk.publish()
    assert "Bolt" not in str(as_published(duel))

    open_desk(duel, correcting=1).post("abandon/")
    desk = open_desk(duel, correcting=1)
    desk.reword(f"step:{shot}", is_hidden="", wording="It stings.")
    desk.publish(correction_reason="Told")
    ruling, step = as_published(duel)[:2]
    assert (ruling.endswith("reason: “A secret”"), step) == (True, "It stings.")


def test_rulings_with_one_subject_and_reason_are_published_as_one_line(duel, shot, desk):
    path = f"rule/steps/{shot}/"
    desk.submit(path, outcome="hit", damage="7", notice="late", accuracy="1", reason="Fog")
    desk.submit(path, evasion="1", reason="Mud")
    desk.reword(f"ruling:{shot}:notice", is_hidden="on")
    desk.reword(f"ruling:{shot}:accuracy", wording="Well aimed.")
    desk.publish()

    opening = "The master’s ruling · Ada → Bo · Bolt:"
    assert set(as_published(duel)[:-2]) == {
        f"{opening} it hits; the damage is 7, reason: “Fog”",
        f"{opening} evasion +1, but this has no effect here, reason: “Mud”",
        "Well aimed.",
    }


def test_a_standing_default_is_said_to_be_one(duel, open_desk):
    said = "Bo: no post, so the standing default applies"
    for fighter, target in ((duel.ada, duel.bo), (duel.bo, duel.ada)):
        set_standing_default(fighter, {"steps": [duel.bolt_at(target)]})
    duel.post(duel.ada)
    assert said in words(open_desk(duel).page)
    duel.publish()
    set_standing_default(duel.bo, None)
    open_desk(duel, correcting=1).publish(correction_reason="A typo")

    assert Result.objects.count() == 2
    assert [text for text in as_published(duel) if "default" in text] == [said]


def test_a_ruling_on_an_idle_response_is_hidden_with_its_steps(duel, open_desk):
    when, steps = {"event": "other", "text": "a bell"}, [{"id": "s", "use": duel.shield.key}]
    duel.post(duel.bo, responses=[{"id": "r", "when": when, "steps": steps}])
    desk = open_desk(duel)
    desk.press("responses/r at=null")
    desk.reword("step:s", is_hidden="on")
    assert {line.key for line in desk.board.lines if line.is_hidden} == {"step:s", "ruling:r:at"}


def test_a_hidden_line_of_a_dropped_step_stays_hidden_when_more_is_dropped(duel, open_desk):
    orc, imp = duel.add_npc("Orc"), duel.add_npc("Imp")
    duel.post(duel.ada, duel.bolt_at(orc))
    duel.post(duel.bo, duel.bolt_at(imp))
    remove_fighter(imp, duel.master, "fled", round_number=1)
    desk = open_desk(duel)
    desk.reword(desk.board.lines[-1].key, is_hidden="on")

    remove_fighter(orc, duel.master, "fled", round_number=1)
    duel.publish()

    [dropped] = [text for text in as_published(duel) if "dropped" in text]
    assert dropped.startswith("Ada")


def test_the_preview_names_the_next_to_post_as_the_result_will(db, open_desk):
    duel = make_duel(campaign=CampaignFactory(system="turns", options={"order_by": "accuracy"}))
    duel.add_npc("Orc", stats={"accuracy": 9})
    reader = duel.ada.controller

    preview = open_desk(duel).post("preview/", reader=reader.key).context["result"]
    result = duel.publish()

    assert preview.next_up == see_result(duel.viewer(reader), result).next_up
    assert preview.next_up[0] == "Orc"
