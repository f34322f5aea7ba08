import pytest

from apps.engine import lineup, play, turn_order
from apps.engine.document import Fighter
from apps.engine.events import InitiativeRolled, Summoned
from apps.engine.reading import read_document

pytestmark = [pytest.mark.clause("G9", "G11")]

ROUND = {
    "rules": {"system": "turns", "initiative": ["1d2 + @wit", "@luck"], "pools": {"mana": {}}},
    "abilities": {"call": {"summons": {"creature": "imp", "rounds": 1}}},
    "fighters": {
        "ada": {"side": "red", "stats": {"mana": 5}, "pools": {"mana": 1}, "health": 2},
        "bo": {"stats": {"wit": 9}},
        "wolf": {"owner": "bo", "stats": {"wit": 20}},
    },
    "declarations": {"ada": {"steps": [{"id": "a1", "use": "call", "to": [2, 3]}]}},
}


def test_initiative_is_rolled_once_and_a_creature_follows_its_owner():
    outcome = play(read_document(ROUND))
    following = ROUND | {"fighters": outcome.to_json()["fighters"], "seed": "another"}

    assert turn_order(ROUND) == turn_order(following) == ["bo", "wolf", "ada"]
    assert len(outcome.events_of(InitiativeRolled)) == 3
    assert not play(read_document(following)).events_of(InitiativeRolled)


def test_later_rolls_break_ties_and_a_newcomer_finds_its_place_after_first_place_passed_on():
    rolls = {"ada": (9, 1), "bo": (9, 2), "cy": (3, 0), "di": (5, 0)}
    states = {each: Fighter(initiative=rolls[each]) for each in rolls}
    states["wolf"] = Fighter(owner="bo")
    opening = lineup.opening_order(states, ["wolf", "ada", "bo", "cy"])
    passed = lineup.behind_owners([*opening[1:], opening[0]], states)

    assert passed == ["ada", "cy", "bo", "wolf"]
    assert lineup.order_with("di", states, passed) == ["ada", "di", "cy", "bo", "wolf"]


def test_a_summoned_creature_stays_for_its_time():
    outcome = play(read_document(ROUND))
    (summoned,) = outcome.events_of(Summoned)
    imp = lineup.creature_of("ada", outcome.fighters["ada"], Fighter(), summoned)
    second = play(read_document(ROUND | {"fighters": ROUND["fighters"] | {"imp": imp.to_json()}}))

    assert (imp.side, imp.at, imp.has_left) == ("red", (2, 3), False)
    assert lineup.remaining(second.fighters).keys() == {"ada", "bo", "wolf"}
