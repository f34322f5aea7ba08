"""Part W: nothing is worked out, and the master's word is the result."""

import pytest

from apps.engine import DocumentError, resolve
from apps.engine.document import Definitions, Fighter
from apps.engine.state import is_down, is_unable

FIGHTERS = {"ada": {}, "bo": {"status": "scratched", "note": "limping"}}


def play(**keys):
    return resolve({"rules": {"system": "words"}, "fighters": FIGHTERS} | keys)


@pytest.mark.clause("W1", "W3")
def test_only_the_masters_word_changes_a_fighter():
    outcome = play(
        declarations={"ada": {"intent": "drive him off the bridge"}},
        rulings={"fighters": {"ada": {"after": {"status": "wounded", "note": "no shield"}}}},
    )

    said = {key: (each["status"], each["note"]) for key, each in outcome["fighters"].items()}
    assert said == {"ada": ("wounded", "no shield"), "bo": ("scratched", "limping")}
    assert (outcome["events"], outcome["questions"], outcome["problems"]) == ([], [], [])
    assert play(fighters=outcome["fighters"])["fighters"] == outcome["fighters"]


@pytest.mark.clause("W2")
@pytest.mark.parametrize(
    ("status", "is_out"),
    [(None, False), ("winded", False), ("off the ladder", False), ("dead", True), ("out", True)],
)
def test_the_last_rung_is_out_of_the_fight_whatever_it_is_called(status, is_out):
    book = Definitions(rules={"system": "words", "statuses": ["fresh", "winded", "dead"]})
    state = Fighter(status=status)

    assert (is_down(state, book), is_unable(state, book)) == (is_out, is_out)


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ({"declarations": {"ada": {"steps": [{"id": "a", "use": "other"}]}}}, "ada.steps"),
        ({"rules": {"system": "turns"}, "declarations": {"ada": {"intent": "win"}}}, "ada.intent"),
        ({"rules": {"system": "words", "statuses": ["well"]}}, "rules.statuses"),
        ({"rules": {"system": "words", "statuses": ["well", "well"]}}, "rules.statuses"),
        ({"rules": {"system": "words", "statuses": ["out", "dead"]}}, "rules.statuses"),
    ],
)
def test_what_a_system_lacks_and_a_broken_ladder_are_malformed(keys, place):
    with pytest.raises(DocumentError, match=place):
        play(**keys)
