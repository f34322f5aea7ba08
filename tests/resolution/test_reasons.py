"""A ruling's reason lasts until the master changes it."""

import pytest


def reasons(duel):
    return {each.key: each.reason for each in duel.round.rulings.all()}


@pytest.mark.parametrize(
    ("path", "name", "key"),
    [
        ("steps/{shot}", "damage", "damage"),
        ("ability/{shot}", "damage", "as"),
        ("fighters/{bo}", "health", "after.health"),
        ("round", "length", "length"),
    ],
)
def test_a_reason_is_shown_kept_changed_and_cleared(duel, shot, desk, path, name, key):
    path = f"rule/{path}/".format(shot=shot, bo=duel.bo.key)
    desk.submit(path, **{name: "1"}, reason="Fog")
    assert 'name="initial-reason" value="Fog"' in desk.get(path).content.decode()
    desk.submit(path, **{name: "2"})
    assert reasons(duel) == {key: "Fog"}

    for reason in ("Rain", ""):
        desk.submit(path, reason=reason)
        assert reasons(duel) == {key: reason}


def test_a_reversed_ruling_loses_its_reason_and_a_repeated_one_keeps_it(duel, shot, desk):
    desk.submit(f"rule/steps/{shot}/", outcome="miss", reason="Fog")
    desk.press(f"steps/{shot} outcome=miss")
    assert reasons(duel) == {"outcome": "Fog"}
    desk.press(f"steps/{shot} outcome=hit")
    assert reasons(duel) == {"outcome": ""}


def test_a_new_ruling_with_its_own_reason_leaves_the_others_theirs(duel, shot, desk):
    path = f"rule/steps/{shot}/"
    desk.submit(path, accuracy="1", reason="Uphill")
    desk.submit(path, damage="1", reason="A cloak")
    desk.submit(path, accuracy="2")
    assert reasons(duel) == {"accuracy": "Uphill", "damage": "A cloak"}
