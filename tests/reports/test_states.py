import pytest

from apps.engine.document import Fighter
from apps.engine.events import ChargeLost
from apps.reports.states import broken_charges, describe_state
from tests.reports.books import NAMES


def test_a_state_is_told_in_full():
    state = {
        "health": 6,
        "at": [1.25, -3],
        "conditions": {"poisoned": 2, "hearty": None},
        "charging": {"for": "meteor", "turns": 1},
        "used": {"mend": 1},
        "cooldowns": {"mend": 1},
    }
    summary = describe_state(Fighter.model_validate(state), NAMES, exact_health=True)
    assert (summary.health_text, summary.health_share) == ("6/15", 0.4)
    assert summary.conditions == ("Hearty", "Poisoned (2 rounds)")
    assert summary.charge == "Preparation turn (Meteor): 1 of 2"
    assert summary.limits == ("Mend: 1 use left", "Mend: cools down for 1 round")


@pytest.mark.parametrize(
    ("healths", "word"),
    [((None, 10), "unhurt"), ((9.9, 5), "hurt"), ((4.9, 0.1), "badly hurt"), ((0, 0), "down")],
)
def test_hidden_health_tells_only_a_word(healths, word):
    one, other = (
        describe_state(Fighter(health=each), NAMES, exact_health=False) for each in healths
    )
    assert one == other
    assert (one.health_text, one.health, one.max_health) == (word, None, None)
    assert one.is_down == (word == "down")


def test_a_broken_charge_names_no_fighter():
    lost = ChargeLost(rule="A10", fighters=("ada", "bo"), ability="flame", turns=1, cause="hit")
    assert broken_charges([lost], NAMES) == {"ada": "Arcane focus (Flame): broken by a hit"}
