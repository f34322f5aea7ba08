"""The questions beyond those of the worked cases, and the rulings that answer them."""

import pytest

from apps.engine import resolve
from tests.engine.books import document, steps

DART = {"use": "dart", "target": "bo"}
FREE_FORM = {"steps": steps({"use": "other", "text": "cuts the rope"})}
NOTICED = {"steps": {"a1": {"notice": "open"}}}


def asked(book, declaration, **more):
    outcome = resolve(document(book, declarations={"ada": declaration}, **more))
    return [(each["code"], each["about"]) for each in outcome["questions"]]


@pytest.mark.parametrize(
    ("book", "code", "declaration", "answer"),
    [
        ("timeline", "free_form", FREE_FORM, {"steps": {"a1": {"outcome": "miss"}}}),
        ("turns", "free_form", FREE_FORM, {"steps": {"a1": {"as": {"slot": "free"}}}}),
        ("timeline", "ambush", {"conceal": "stealth", "steps": steps(DART, DART)}, NOTICED),
        ("timeline", "unnoticeable", {"steps": steps(DART | {"claims_unnoticed": True})}, NOTICED),
    ],
)
def test_a_question_stays_until_the_master_rules(book, code, declaration, answer):
    assert asked(book, declaration) == [(code, "a1")]
    assert asked(book, declaration, rulings=answer) == []


def test_a_claim_on_an_attack_that_never_starts_is_not_asked_about():
    punch = {"use": "punch", "target": "bo", "claims_unnoticed": True}

    assert asked("timeline", {"steps": steps(punch)}) == []


@pytest.mark.clause("T3")
@pytest.mark.parametrize(
    ("least", "rulings", "expected"),
    [(3, {}, [("fell", "a1")]), (0, {}, []), (3, {"stop_at": 1}, []), (3, {"length": 3}, [])],
)
def test_a_fall_before_the_end_asks_whether_to_stop(least, rulings, expected):
    keys = {"rules": {"min_length": least}, "fighters": {"bo": {"health": 1}}, "rulings": rulings}

    assert asked("timeline", {"steps": steps(DART)}, **keys) == expected
