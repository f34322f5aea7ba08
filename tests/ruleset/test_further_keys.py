"""Derived stats, damage types, initiative, conditions' links and feet, through their forms."""

import pytest

from apps.common import lengths
from apps.ruleset.describe import ability_facts, condition_facts
from apps.ruleset.forms import AbilitySpecForm, ConditionSpecForm, OptionsForm
from tests.ruleset.sending import book_with, sent


def test_options_are_stored_as_the_engine_takes_them():
    form = sent(
        OptionsForm,
        {},
        derived_0_stat="evasion",
        derived_0_amount="10 + wit / 2",
        damage_types_0_name="fire",
        damage_types_0_armour="(none)",
        damage_types_0_resistance="wit",
        damage_types_1_name="cut",
        initiative_0_amount="1d20 + wit",
        initiative_1_amount="wit",
    )

    assert form.spec == {
        "derived": {"evasion": "10 + @wit / 2"},
        "damage_types": {"fire": {"armour": None, "resistance": "wit"}, "cut": {}},
        "initiative": ["1d20 + @wit", "@wit"],
    }
    assert sent(OptionsForm, form.spec).spec == form.spec


@pytest.mark.parametrize(
    ("formula", "error"),
    [
        ("1d6 + 1", "without “1d6”"),
        ("target.strength", "without “target.strength”"),
        ("evasion + 1", "would be derived from itself"),
        ("", "Enter a number or a formula."),
    ],
)
def test_a_derived_stat_is_made_of_other_stats(formula, error):
    spec = {"derived": {"evasion": "@wit"}}
    form = sent(OptionsForm, spec, derived_1_stat="wit", derived_1_amount=formula)

    [[message]] = form.errors.values()
    assert error in message


def test_only_a_campaign_with_damage_types_is_asked_for_one():
    book = book_with(damage_types={"fire": {}})

    assert "damage_type" not in AbilitySpecForm(book=book_with(), spec={}).fields
    form = sent(AbilitySpecForm, {"kind": "attack"}, book=book, damage="3", damage_type="fire")
    assert ability_facts(form.value, book)[:2] == ["damage 3", "fire"]


def test_a_condition_multiplies_and_leads_to_others():
    form = sent(
        ConditionSpecForm,
        {},
        factors_0_stat="wit",
        factors_0_amount="0,5",
        worsens_to="stunned",
        leads_to_condition="dazed",
        leads_to_rounds="1",
        immune_to=["dazed"],
    )

    assert form.spec == {
        "factors": {"wit": 0.5},
        "worsens_to": "stunned",
        "leads_to": {"condition": "dazed", "rounds": 1},
        "immune_to": ["dazed"],
    }
    assert condition_facts(form.value, book_with()) == [
        "Wit ×0.5",
        "given again, becomes: Stunned",
        "as it ends, brings: Dazed (1 round)",
        "immune to: Dazed",
    ]
    assert "leads_to" not in sent(ConditionSpecForm, form.spec, leads_to_condition="").spec


def test_feet_are_typed_and_read_and_metres_are_stored():
    with lengths.override(feet=True):
        form = sent(AbilitySpecForm, {"radius": 4}, range="30", spares="foes")
        told = ability_facts(form.value, book_with())

    assert form.spec == {"range": 9.144, "radius": 4, "spares": "foes"}
    assert told[0] == "range 30 ft"
    assert told[1].startswith("the user’s side within 13")
