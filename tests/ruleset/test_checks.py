"""A check is chosen from presets, or typed into the fields beneath them."""

import pytest

from apps.engine.document import AttackCheck
from apps.ruleset.describe import ability_facts
from apps.ruleset.forms import AbilitySpecForm, OptionsForm
from apps.ruleset.keys.check.presets import presets
from tests.ruleset.sending import book_with, sent

ATTACK = {"kind": "attack"}
CRITICALS = presets()["criticals"].check.to_json()


@pytest.mark.parametrize("key", presets())
def test_a_preset_is_stored_with_no_script_and_opens_as_itself(key):
    form = sent(OptionsForm, {}, check_preset=key)

    assert form.value.check.model_dump() == presets()[key].check.model_dump()
    assert OptionsForm(book=book_with(), spec=form.spec)["check_preset"].value() == key
    assert sent(OptionsForm, form.spec).spec == form.spec


@pytest.mark.parametrize("key", presets())
def test_nothing_of_the_campaigns_check_shows_through_an_abilitys_own(key):
    book = book_with(check=CRITICALS)
    form = sent(AbilitySpecForm, ATTACK, book=book, check_preset=key)

    assert (
        book.rules.check.under(form.value.check).model_dump() == presets()[key].check.model_dump()
    )
    assert sent(AbilitySpecForm, form.spec, book=book, check_preset="").spec == ATTACK


def test_a_check_that_replaces_one_key_still_does_after_an_untouched_save():
    spec = ATTACK | {"check": {"against": "@target.wit"}}

    assert sent(AbilitySpecForm, spec, book=book_with(check=CRITICALS)).spec == spec


def test_a_degree_is_typed_and_told():
    cells = {"name": "Rattled", "margin_least": "5", "condition": "dazed", "rounds": "2"}
    typed = {f"check_degrees_0_{column}": text for column, text in cells.items()}
    form = sent(AbilitySpecForm, ATTACK, check_preset="custom", check_attack="2d6 + wit", **typed)

    degree = {"name": "Rattled", "margin": [5, None]}
    degree["applies"] = [{"condition": "dazed", "rounds": 2}]
    expected = AttackCheck(attack="2d6 + @wit", degrees=[degree])
    assert form.value.check.model_dump() == expected.model_dump()
    told = ability_facts(form.value, book_with())[1]
    assert told.startswith("check: 2d6 + Wit against evasion; Rattled (margin ≥ 5): Dazed")


@pytest.mark.parametrize(
    ("field", "text", "error"),
    [
        ("check_degrees_1_name", "critical", "Another row has this name."),
        ("check_degrees_0_natural_most", "19", "This can’t be less than “from”."),
        ("check_attack", "1d20 +", "The formula ends too soon. Here: 1d20 +▸"),
    ],
)
def test_a_fault_is_named_at_its_field_which_is_unfolded(field, text, error):
    form = sent(OptionsForm, {"check": CRITICALS}, **{field: text})

    assert form.errors == {field: [error]}
    assert [(each.is_open, each.folds[0].is_open) for each in form.sections() if each.folds] == [
        (True, True)
    ]
