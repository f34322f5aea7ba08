"""What the composer learns about a declaration before the round is played."""

import pytest

from apps.engine import DocumentError, check, turn_order
from apps.engine.checks import Budget, Concentration, Problem, Reach
from tests.engine.books import document, steps


def check_ada(book, declaration, **more):
    return check(document(book, declarations={"ada": declaration}, **more), "ada")


@pytest.mark.clause("T5")
def test_points_are_added_up_and_the_step_and_response_at_fault_are_named():
    plan = steps({"use": "wait", "seconds": 0.3}, *[{"use": "bolt", "target": "bo"}] * 3)
    doom = {"id": "r1s", "use": "doom", "target": "bo"}
    responses = [
        {"id": "r1", "when": {"event": "hit"}, "steps": [doom]},
        {"id": "r2", "when": {"event": "hit"}, "steps": [{"id": "r2s", "use": "shield"}]},
    ]

    checked = check_ada(
        "timeline", {"invest": {"evasion": 2, "accuracy": 1}, "steps": plan, "responses": responses}
    )

    assert checked.concentration == Concentration(
        pool=5, invested=3, plan=6, responses={"r1": 3, "r2": 1}, plan_seconds=1.8
    )
    assert checked.problems == (
        Problem("over_concentration", step="a3"),
        Problem("over_concentration", response="r1"),
    )


@pytest.mark.clause("T6", "T9")
def test_too_many_investments_are_a_fault_and_idle_vigilance_only_a_warning():
    problems = check_ada("timeline", {"invest": {"vigilance": 6}}).problems

    assert [(each.code, each.field, each.warning) for each in problems] == [
        ("over_concentration", "invest", False),
        ("vigilance_without_alert", "invest", True),
    ]


def test_fractions_of_a_point_add_up_as_on_paper():
    checked = check_ada(
        "timeline",
        {"steps": steps(*[{"use": "shield"}] * 3)},
        abilities={"shield": {"cost": 0.1}},
        fighters={"ada": {"stats": {"concentration": 0.3}}},
    )

    assert (checked.concentration.plan, checked.problems) == (0.3, ())


@pytest.mark.clause("A1", "A6")
def test_the_budget_shows_what_is_asked_for_and_the_move_that_would_do():
    plan = steps(
        {"use": "step", "to": [0, 5]},
        {"use": "look"},
        {"use": "walk", "away": "bo", "metres": 19},
        {"use": "run", "away": "bo"},
    )

    checked = check_ada("turns", {"steps": plan})

    assert checked.budget == Budget(
        full_used=2,
        full_available=1,
        short_used=3,
        short_available=2,
        slots={"a1": "short", "a2": "sensory", "a3": "full", "a4": "total"},
        moves={"a1": Reach(5, 3, "walk"), "a3": Reach(19, 6, None)},
    )
    assert set(checked.problems) == {
        Problem("too_far", "a1"),
        Problem("too_far", "a3"),
        Problem("over_slots", "a4"),
    }


def test_only_a_fighter_of_the_round_can_be_checked():
    with pytest.raises(DocumentError, match="unknown fighter 'cy'"):
        check(document("turns"), "cy")


@pytest.mark.clause("A2", "H8")
@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"order": None}, ["ada", "bo", "cy"]),
        ({}, ["cy", "ada", "bo"]),
        ({"rules": {"order_by": "accuracy"}}, ["ada", "bo", "cy"]),
        ({"rules": {"order_by": "luck"}}, ["bo", "cy", "ada"]),
    ],
)
def test_turns_go_by_the_stat_then_by_the_order_then_by_id(keys, expected):
    own = {
        "fighters": {"cy": {}},
        "order": ["cy", "ada", "bo"],
        "rulings": {"fighters": {"bo": {"modifiers": {"luck": 1}}}},
    }

    assert turn_order(document("turns", **own | keys)) == expected
