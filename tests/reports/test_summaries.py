"""A round as it went for each fighter, and the times of its account."""

import re

import pytest
from django.utils import translation

from apps import engine
from apps.reports.account import write_account
from apps.reports.summaries import describe_deeds, describe_received
from apps.reports.times import with_short_times
from tests.engine.random_games import random_game
from tests.reports.books import names_of
from tests.reports.rounds import account_of, duel, step
from tests.reports.test_random_games import CODE, names_in_capitals


def summaries(document, fighter):
    gists = [line.gist for line in account_of(document).values() if line.gist]
    names = names_of(document)
    return describe_deeds(fighter, gists, names), describe_received(fighter, gists, names)


def test_the_blows_of_one_attack_are_added_up():
    document = duel(ada=[step("s", "flurry", "bo")], rulings={"steps": {"s": {"outcome": "hit"}}})
    document["abilities"]["flurry"] = {"kind": "attack", "blows": 2, "damage": 3}

    assert summaries(document, "ada") == (["Flurry → Bo: hit ×2"], [])
    assert summaries(document, "bo") == ([], ["Ada · Flurry: health −4"])


def test_those_who_fare_alike_are_named_together():
    plans = {
        "ada": [step("a", "doom", "bo"), step("b", "doom", "cy")],
        "cy": [step("c", "doom", "bo")],
    }
    document = duel(others={"cy": {"at": [5, 0]}}, **plans)
    document["abilities"]["doom"] = {"kind": "attack", "damage": 3}
    document["rulings"] = {"steps": {key: {"outcome": "hit"} for key in "abc"}}

    assert summaries(document, "ada")[0] == ["Doom → Bo, Cy: hit"]
    assert summaries(document, "bo")[1] == ["Ada, Cy · Doom: health −4"]


def test_a_response_that_was_never_set_off_is_no_deed():
    when = {"event": "attack", "target": "bo"}
    response = {"id": "r", "when": when, "steps": [step("s", "shield")]}

    assert summaries(duel(bo={"responses": [response]}), "bo") == ([], [])


@pytest.mark.parametrize("seed", range(25))
def test_a_gist_names_only_whom_its_line_names_and_adds_no_hidden_number(seed):
    document = random_game(seed)
    names = names_in_capitals(document)
    with translation.override("ru"):
        lines = write_account(document, engine.resolve(document), names)
        for line in (line for line in lines if line.gist):
            words = " ".join(
                text
                for key in names.fighters
                for describe in (describe_deeds, describe_received)
                for text in describe(key, [line.gist], names)
            )
            named = {key for key, name in names.fighters.items() if name in words}
            assert named | {line.gist.doer, line.gist.target} <= {"", *line.fighters}
            assert not CODE.search(words)
            # A distance is worked out from the two places that the line gives.
            numbers = re.findall(r"\d+", re.sub(r"[\d,]+\sм", "", words))
            assert set(numbers) <= set(re.findall(r"\d+", line.brief))


@pytest.mark.parametrize(
    ("times", "short"),
    [
        (["0.333", "1.25", "2"], ["0.3", "1.3", "2"]),
        (["0,501", "0,501", "1,96"], ["0,5", "0,5", "2"]),
        (["0.51", "0.532", "0.871"], ["0.51", "0.53", "0.9"]),
        (["0.5", "0.501"], ["0.5", "0.501"]),
        (["9.96", "100"], ["10", "100"]),
    ],
)
def test_times_are_to_a_tenth_unless_the_order_needs_more(times, short):
    def lines(times):
        return [*(f"{time}\xa0s · Ada: 0.333 m" for time in times), "Bo: moves 1.234 m"]

    assert with_short_times(lines(times)) == lines(short)
