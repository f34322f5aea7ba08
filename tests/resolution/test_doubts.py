"""Rulings that don't do what they seem to, and adjustments that override a correction."""

import pytest

from apps.scenes.services import roster
from tests.factories import ConditionFactory
from tests.resolution.desks import words

IDLE = "but this has no effect here"


def press(desk, label):
    [button] = [b for each in desk.board.questions for b in each.answers if b.label == label]
    return desk.press(button.decision)


def published_rulings(duel):
    return [line.text for line in duel.publish().lines if line.kind == "ruling"]


def adjust(duel, **changes):
    roster.adjust_fighter(duel.bo, duel.master, changes, round_number=duel.round.number)


def test_damage_on_a_miss_can_be_made_to_hit_or_undone(duel, shot, desk):
    assert "this attack misses" in words(desk.press(f"steps/{shot} accuracy=-9 damage=9"))
    press(desk, "Undo the ruling")
    assert (desk.ruled(), desk.board.questions) == ({"accuracy": -9}, [])

    desk.press(f"steps/{shot} damage=9")
    press(desk, "Make it hit")
    assert (desk.closing(duel.bo)["health"], desk.board.questions) == (1, [])


def test_damage_on_a_blocked_blow_is_not_published_as_dealt(duel, open_desk):
    adjust(duel, conditions={duel.campaign.conditions.get().key: 1})
    step = duel.bolt_at(duel.bo)
    duel.post(duel.ada, step)

    assert "is blocked" in words(open_desk(duel).press(f"steps/{step['id']} damage=9"))
    [line] = published_rulings(duel)
    assert f"the damage is 9, {IDLE}" in line


@pytest.mark.parametrize(
    ("rulings", "idle"),
    [("damage=0", 0), ("evasion=9", 0), ("outcome=hit evasion=9", 1), ("outcome=miss damage=0", 1)],
)
def test_only_a_ruling_without_an_effect_is_published_so(duel, shot, desk, rulings, idle):
    desk.press(f"steps/{shot} {rulings}")
    assert " ".join(published_rulings(duel)).count(IDLE) == idle


def test_evasion_added_to_one_who_cannot_evade_is_pointed_out(duel, open_desk):
    asleep = ConditionFactory(campaign=duel.campaign, spec={"incapacitates": True})
    roster.pull_edits(duel.scene, duel.master, round_number=1)
    adjust(duel, conditions={asleep.key: None})
    step = duel.bolt_at(duel.bo)
    duel.post(duel.ada, step)

    assert "evasion doesn’t count" in words(open_desk(duel).press(f"steps/{step['id']} evasion=9"))
    assert IDLE in published_rulings(duel)[0]


def test_health_above_the_maximum_is_explained_by_the_form_and_the_button(duel, desk):
    by_form = desk.submit(f"rule/fighters/{duel.bo.key}/", health="200")
    by_button = desk.press(f"fighters/{duel.bo.key} after.health=200")

    for answer in (by_form, by_button):
        assert "above this fighter’s maximum of 10. To raise" in words(answer)
    assert desk.ruled() == {}


def test_health_that_a_later_ruling_leaves_above_the_maximum_is_asked_about(duel, open_desk):
    blessed = ConditionFactory(campaign=duel.campaign, spec={"modifiers": {"max_health": 5}})
    roster.pull_edits(duel.scene, duel.master, round_number=1)
    desk, form = open_desk(duel), f"rule/fighters/{duel.bo.key}/"
    desk.submit(form, health="15", **{f"has-{blessed.key}": "on"})
    assert (desk.closing(duel.bo)["health"], desk.board.questions) == (15, [])

    assert "15 is above" in words(desk.press(f"fighters/{duel.bo.key} after.conditions"))
    press(desk, "Set it to 10")
    assert (desk.closing(duel.bo)["health"], desk.board.questions) == (10, [])


@pytest.mark.parametrize("is_published_first", [False, True])
def test_an_adjustment_that_overrides_a_correction_can_be_dropped(
    duel, shot, open_desk, is_published_first
):
    duel.publish()
    adjust(duel, health=5, at=[3, 3])
    desk = open_desk(duel, correcting=1)
    assert "overrides" not in words(desk.page)

    page = desk.press(f"steps/{shot} outcome=miss")
    if is_published_first:
        desk.publish(correction_reason="Fog")
        desk = open_desk(duel)
        page = desk.page
    assert "Bo: health set to 5. This adjustment in round 2 overrides" in words(page)

    for _click in range(2):
        assert "overrides" not in words(desk.post("adjustment/", fighter=duel.bo.key))
    assert not desk.board.has_news
    if not is_published_first:
        desk.publish(correction_reason="Fog")
    assert (duel.health(duel.bo), duel.round.states[duel.bo.key].at) == (10, (3, 3))
