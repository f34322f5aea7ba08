import pytest

from apps.scenes.services.roster import pull_edits
from tests.fights import make_duel
from tests.resolution.desks import words


def asked(desk):
    return [question.key.partition("-")[0] for question in desk.board.questions]


def answer(desk, code, label):
    question = next(each for each in desk.board.questions if each.key.startswith(code))
    if label == question.leave:
        return desk.post("question/", leave=question.key)
    return desk.press(next(each.decision for each in question.answers if each.label == label))


def shielding(duel, when):
    return [{"id": "guard", "when": when, "steps": [{"id": "shield", "use": duel.shield.key}]}]


@pytest.mark.parametrize(
    ("label", "own_bolt"),
    [("The response interrupts it", "cancelled"), ("The response waits", "hit")],
)
def test_priority(duel, open_desk, label, own_bolt):
    bolt = duel.bolt_at(duel.ada)
    wait = {"id": "wait", "use": "wait", "seconds": 0.25}
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.post(duel.bo, wait, bolt, responses=shielding(duel, {"event": "attack"}))
    desk = open_desk(duel)
    assert "Until you answer: The response waits" in words(desk.page)
    answer(desk, "priority", label)

    assert desk.board.play.outcome.steps[bolt["id"]].outcome == own_bolt
    assert asked(desk) == []


def test_a_circumstance_comes_never_or_at_a_time(duel, open_desk):
    duel.post(duel.bo, responses=shielding(duel, {"event": "other", "text": "the bell rings"}))
    desk = open_desk(duel)
    assert "Does this come about: “the bell rings”?" in words(desk.page)

    answer(desk, "circumstance", "Never")
    assert (desk.ruled(), asked(desk)) == ({"at": None}, [])
    desk.submit("rule/responses/guard/", at="1")
    assert desk.board.play.outcome.steps["shield"].start == 1.5


def test_a_late_landing_extends_the_round_past_a_stop(desk):
    desk.press("round/ stop_at=0.6")
    answer(desk, "late_landing", "Extend the round to 1 s")

    assert desk.board.play.outcome.length == 1
    assert asked(desk) == []


def test_the_round_stops_where_someone_fell(shot, desk):
    page = words(desk.press(f"steps/{shot} damage=10"))
    assert "Down at 1 s: Bo." in page
    assert "Publish and end the fight" in page

    answer(desk, "fell", "Stop at 1 s")
    assert (desk.ruled()["stop_at"], asked(desk)) == (1, [])


def test_a_free_form_action_without_a_slot_is_offered_one_and_not_success(db, open_desk):
    duel = make_duel("turns")
    songs = [{"id": f"song{number}", "use": "other", "text": "A song"} for number in range(3)]
    duel.post(duel.ada, *songs)
    desk = open_desk(duel)

    sung, _also_sung, lost = desk.board.questions
    assert (sung.leave, lost.leave) == ("It succeeds", "Let it be")
    desk.submit(f"rule/{lost.form_path}/", slot="full")
    assert desk.board.play.outcome.steps["song2"].outcome == "done"


def test_a_free_form_action_of_one_who_has_fallen_is_not_offered_success(db, open_desk):
    duel = make_duel("turns")
    bolt = duel.bolt_at(duel.bo)
    duel.post(duel.ada, bolt)
    duel.post(duel.bo, {"id": "song", "use": "other", "text": "A song"})
    desk = open_desk(duel)
    desk.press(f"steps/{bolt['id']} damage=10")

    assert [question.leave for question in desk.board.questions] == ["Let it be"]


def test_a_question_that_was_left_stays_answered(duel, open_desk):
    duel.post(duel.ada, {"id": "song", "use": "other", "text": "A song"})
    answer(open_desk(duel), "free_form", "It succeeds")
    desk = open_desk(duel)
    assert (asked(desk), desk.ruled()) == ([], {})

    desk.post("question/", ask=desk.board.left_questions[0].key)
    answer(desk, "free_form", "It fails")
    assert desk.board.play.outcome.steps["song"].outcome == "failed"


@pytest.mark.parametrize(
    ("code", "claim", "stance"),
    [
        ("ambush", {}, {"conceal": "stealth"}),
        ("unnoticeable", {"claims_unnoticed": True}, {}),
        ("unnoticeable", {"claims_unnoticed": True}, {"conceal": "stealth"}),
    ],
)
def test_when_an_attack_is_noticed(duel, open_desk, code, claim, stance):
    duel.post(duel.ada, duel.bolt_at(duel.bo) | claim, **stance)
    desk = open_desk(duel)
    assert asked(desk) == [code]
    answer(desk, code, "Never")

    assert (desk.ruled(), asked(desk)) == ({"notice": "never"}, [])


def test_an_open_question_does_not_hold_publishing_back(duel, desk):
    desk.press("round/ stop_at=0.6")
    assert asked(desk) == ["late_landing"]
    desk.publish()
    assert duel.round.number == 2


def test_a_hit_ruled_on_an_attack_that_cannot_reach_is_pointed_out(duel, open_desk):
    duel.bolt.spec["range"] = 2
    duel.bolt.save()
    pull_edits(duel.scene, duel.master, round_number=1)
    step = duel.bolt_at(duel.bo)
    duel.post(duel.ada, step)
    desk = open_desk(duel)
    assert asked(desk) == []

    assert "never made: out of range" in words(desk.press(f"steps/{step['id']} outcome=hit"))
    answer(desk, "idle_ruling", "Undo the ruling")
    assert (desk.ruled(), asked(desk)) == ({}, [])

    desk.press(f"steps/{step['id']} outcome=hit")
    desk.submit(f"rule/ability/{step['id']}/", range="")
    assert (asked(desk), desk.closing(duel.bo)["health"]) == ([], 6)
