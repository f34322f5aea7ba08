"""A roll that a pasted post reports is never thrown again without a word."""

import pytest

from tests.fights import make_duel
from tests.posts.composer.armoury import arm
from tests.posts.composer.forms import values_in
from tests.posts.composer.test_rolls import DICE

WARNING = "the dice will be rolled again"


@pytest.fixture
def duel(db):
    duel = make_duel("turns")
    arm(duel, DICE)
    return duel


@pytest.mark.parametrize("roll", ["Rolled 1d8: 7", "[dice]d8[/dice]", "Бросок 1к8: 7"])
def test_the_master_is_warned_until_the_faces_are_entered(form, roll):
    form.paste(("Ada", f"<p>Axe → Bo</p><p>{roll}</p>"))
    assert WARNING in form.text

    form.press_on(0, "open")
    [field] = [name for name in values_in(form.reply) if name.endswith("_all_damage")]
    form.press_on(0, "close", **{field: "7"})

    assert WARNING not in form.text


@pytest.mark.parametrize("text", ["Axe → Bo", "Ada toys with a d20."])
def test_it_takes_both_dice_in_the_text_and_an_action_that_throws_some(form, text):
    form.paste(("Ada", f"<p>{text}</p>"))
    assert form.choices != [""]
    assert WARNING not in form.text
