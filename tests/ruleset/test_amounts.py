"""An amount is typed and read with names, and stored with keys."""

import pytest
from django.utils import translation

from apps.engine.document import Ability, Condition, Rules
from apps.ruleset.book import Book
from apps.ruleset.describe import ability_facts, condition_facts
from apps.ruleset.forms import AbilitySpecForm
from apps.ruleset.keys.ability import ABILITY
from apps.ruleset.secrecy import secrecy_warnings
from tests.rulebook.forms import as_shown


def book(**stats):
    return Book(rules=Rules(system="turns"), abilities={}, conditions={}, stats=stats)


def sent(book, spec, **typed):
    shown = as_shown(AbilitySpecForm(book=book, spec=spec), **typed)
    form = AbilitySpecForm(shown, book=book, spec=spec)
    form.is_valid()
    return form


def test_a_formula_is_typed_with_names_and_survives_a_renaming():
    with translation.override("ru"):
        form = sent(
            book(s1="Ловкость"), {"kind": "attack"}, damage="1к8+сила/5 + 0,5*цель.ловкость"
        )
        renamed = book(s1="Проворство")
        shown = AbilitySpecForm(book=renamed, spec=form.spec)["damage"].value()

    assert form.spec["damage"] == "1d8 + @strength / 5 + 0.5 * @target.s1"
    assert shown == "1к8 + сила / 5 + 0,5 * цель.Проворство"


@pytest.mark.parametrize(("typed", "stored"), [("−2", -2), ("1 200", 1200), ("(2,5)", 2.5)])
def test_a_plain_number_stays_a_number(typed, stored):
    assert sent(book(), {}, accuracy=typed).spec == {"accuracy": stored}


def test_the_names_of_another_language_are_understood():
    assert sent(book(), {}, heal="forza * 2").spec == {"heal": "@strength * 2"}


def test_a_stat_called_health_is_not_taken_for_present_health():
    form = sent(book(s1="Health"), {}, heal="health - present health")

    assert form.spec == {"heal": "@s1 - @health"}


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("1d8 + Strenth", "The campaign has no stat called “Strenth”. Here: 1d8 + ▸Strenth"),
        ("2 * (1 + 3", "This bracket is never closed. Here: 2 * ▸(1 + 3"),
        ("1d8 +", "The formula ends too soon. Here: 1d8 +▸"),
        ("@nothing", "The campaign has no stat called “@nothing”."),
        ("-1", "Enter a number from 0 to 1000000."),
    ],
)
def test_an_error_points_at_its_place(typed, error):
    form = sent(book(), {}, heal=typed)

    assert form.errors == {"heal": [error]}
    assert form["heal"].value() == typed


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("1dStrength", "Dice take plain numbers"),
        ("1к(Strength)", "Dice take plain numbers"),
        ("(Strength)d6", "Dice take plain numbers"),
        ("Strength x 2", "To multiply"),
        ("2х3", "To multiply"),
        ("50% Strength", "Write a percentage"),
        ("2 + dexterity", "no stat called “dexterity”"),
        ("2 + xp", "no stat called “xp”"),
    ],
)
def test_a_rule_books_way_of_writing_is_told_ours(typed, advice):
    assert advice in sent(book(), {}, heal=typed).errors["heal"][0]


def test_descriptions_have_names():
    ability = Ability(kind="attack", damage="1d8 + @s1 * 2", pushes="@s1 - 1")
    burning = Condition(health_per_round="-1d4")

    assert ability_facts(ability, book(s1="Wit"))[:2] == ["damage 1d8 + Wit × 2", "push Wit − 1 m"]
    assert condition_facts(burning, book()) == ["health −1d4 each round"]


def test_an_entry_that_gives_its_target_away_is_warned_of():
    ability = Ability(damage="@target.s1 + @strength", accuracy="@target.evasion")

    assert secrecy_warnings(ability, ABILITY, book(s1="Wit")) == [
        "Damage: From this amount players can work out what a scene may hide: target.Wit."
    ]
