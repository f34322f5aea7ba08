"""Rolls made on the forum, as people type and paste them."""

import pytest
from django.core.exceptions import ValidationError

from apps.engine.document import Ability, Rules
from apps.engine.formulas import parse
from apps.engine.rolls import dice_in_play
from apps.ruleset.rolls import FacesField


def field_for(formula):
    return FacesField("damage", parse(formula).dice)


@pytest.mark.parametrize(
    "typed",
    [
        *("3 5", " 3,5 ", "3; 5", "3+5", "3/5", "[3, 5]", "(3+5)", "3 + 5 = 8"),
        *("2d6: 3 5", "2к6 = 3, 5", "2D6+1: 3 + 5 = 9", "2d6+1 → [3, 5] + 1 = 9", "d6 3 d6 5"),
    ],
)
def test_faces_are_read_however_they_are_typed(typed):
    assert field_for("2d6 + 1").clean(typed) == [3, 5]


@pytest.mark.parametrize(
    ("formula", "typed", "faces"),
    [
        ("2d6", "", []),
        ("2d6", "4", [4]),
        ("2d6", "? 4", [None, 4]),
        ("2d6", "4 ?", [4]),
        ("1d4 + 1d20", "4 20", [4, 20]),
        ("1d6! + 1d4", "6 6 5 4", [6, 6, 5, 4]),
    ],
)
def test_faces_go_to_the_dice_in_order_and_come_back_as_typed(formula, typed, faces):
    field = field_for(formula)
    assert field.clean(typed) == faces
    assert field.clean(field.prepare_value(faces)) == faces


@pytest.mark.parametrize(
    ("formula", "typed", "error"),
    [
        ("1d20", "21", "A d20 has no face 21"),
        ("1d20", "0", "A d20 has no face 0"),
        ("1d4 + 1d20", "20 4", "A d4 has no face 20"),
        ("1d6! + 1d4", "6 5 5", "A d4 has no face 5"),
        ("2d6", "1 2 3", "no die is left for 3"),
        ("2d6", "-3", "“-3” is not a face"),
        ("2d6", "3.5", "“3.5” is not a face"),
        ("2d6", "2d6", "“2d6” is not a face"),
        ("2d6", "six", "“six” is not a face"),
    ],
)
def test_a_face_that_the_die_lacks_is_refused(formula, typed, error):
    with pytest.raises(ValidationError, match=error):
        field_for(formula).clean(typed)


def test_the_dice_in_play_are_those_of_the_check_the_ability_and_the_defence():
    rules = Rules.model_validate(
        {"system": "turns", "check": {"attack": "1d20 + 2", "against": "1d12"}}
    )
    axe = Ability(kind="attack", damage="1d8 + 1", damage_dice="2d4+1")
    parry = Ability.model_validate({"kind": "defence", "defence": {"against": "3d6"}})

    def written(*abilities):
        found = dice_in_play(abilities[0], rules, *abilities[1:])
        return {purpose: " ".join(map(str, dice)) for purpose, dice in found.items()}

    assert written(axe) == {"attack": "1d20", "against": "1d12", "damage": "1d8 2d4"}
    assert written(axe, parry)["against"] == "3d6"
    assert written(Ability(heal="2d4")) == {"heal": "2d4"}
