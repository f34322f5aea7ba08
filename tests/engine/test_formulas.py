import random

import pytest

from apps.common.keys import key_from
from apps.engine import formulas, resolve
from apps.engine.document import Ability
from apps.engine.formulas import Cup, Example, FormulaError, Name, Vocabulary, read_typed, write
from tests.engine.books import document, steps

pytestmark = [pytest.mark.clause("G1")]

NAMES = {"strength": "Сила", "2d6k": "Сила воли", "mana": "Мана", "odd": "d6", "ice": "Лёд"}
WORDS = Vocabulary(
    NAMES, {"mana"}, ("цель",), ("здоровье",), ("потрачено",), ("остаток",), "к", True
)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("1к8 + Сила / 5", "1d8 + @strength / 5"),
        ("СИЛА  ВОЛИ×1,5−лед", "@2d6k * 1.5 - @ice"),
        ("max(1,5) + d%", "max(1, 5) + 1d%"),
        ("макс(1,5; цель.остаток мана)", "max(1.5, @target.left.mana)"),
        ("-потрачено * (цель здоровье - @odd)", "-@spent * (@target.health - @odd)"),
        (" −2,5 ", -2.5),
    ],
)
def test_what_people_type_is_stored_with_keys_and_written_back(typed, stored):
    assert read_typed(typed, WORDS) == stored
    assert read_typed(write(stored, WORDS), WORDS) == stored


def test_a_formula_is_written_with_names():
    assert write("min(2d20kh1,@target.2d6k*0.5)", WORDS) == "min(2к20kh1; цель.Сила воли * 0,5)"


@pytest.mark.parametrize(
    ("typed", "code", "position"),
    [
        (" ", "empty", 0),
        ("1 + Ловкость", "unknown_name", 4),
        ("1 +", "unfinished", 3),
        ("2 * (1", "unclosed", 4),
        ("1 2", "unexpected", 2),
        ("остаток Сила", "not_a_pool", 0),
        ("floor(1; 2)", "arguments", 0),
        ("60d6 + 41d6", "dice_count", 7),
        ("1d1001", "dice_sides", 0),
        ("2d6kh3", "dice_kept", 0),
        ("@target", "unknown_name", 0),
        ("(" * 199 + "1", "unclosed", 100),
    ],
)
def test_an_error_has_a_code_and_a_place(typed, code, position):
    with pytest.raises(FormulaError) as raised:
        read_typed(typed, WORDS)

    assert (raised.value.code, raised.value.position) == (code, position)


@pytest.mark.parametrize(
    ("stored", "faces", "total"),
    [
        ("1 / 49 * 49 + 0.1 * 30", [], 4),
        ("8 - 2 - 1 * 3 + 7 / 0", [], 3),
        ("ceil(1.2) + floor(-1.2)", [], 0),
        ("4d6kl3", [6, 2, 3, 4], 9),
        ("1d6! + 1d4", [6] * 21 + [3], 129),
        ("2d6", [7, 5], 6),
        ("1000000 * 1000000", [], 1_000_000),
        ("(" * 99 + "1" + ")" * 99, [], 1),
    ],
)
def test_it_is_worked_out_exactly(stored, faces, total):
    assert formulas.evaluate(formulas.parse(stored), {}, Cup(lambda _: 1, faces)).total == total


def test_faces_that_no_die_has_are_found():
    assert formulas.unfit_faces(formulas.parse("1d6! + 2d4").dice, [6, 2, 5, None, 1]) == [2, 4]


def test_an_example_has_bounds_and_a_usual_result():
    values = {Name("stat", "strength"): 10}

    assert formulas.example(formulas.parse("@strength - 2d6"), values) == Example(-2, 3, 8)


def test_every_key_of_a_campaign_can_be_named():
    rng = random.Random(1)
    for key in (key_from(rng.randbytes(16)) for _ in range(200)):
        assert formulas.parse(f"@{key}-1").names == (Name("stat", key),)


def test_any_text_is_refused_with_a_place_or_stays_within_its_example():
    rng, read = random.Random(1), 0
    values = ["0", "7", "1,5", ".5", "2d6", "1d2!", "3d4kh2", "d%", "(1-1d4)", "min(2;1d6)"]
    values += ["Сила", "@mana", "цель.Лёд"]
    noise = [*"()+-*/,;.@!dк %²٢\0\n", "max(", "floor(", "kh", "цель", "9" * 60, "__import__"]
    for _ in range(2000):
        parts = [rng.choice(each) for _ in range(rng.randint(1, 5)) for each in ("+-*", values)]
        for _ in range(rng.choice([0, 0, 1, 4])):
            parts.insert(rng.randrange(len(parts) + 1), rng.choice(noise))
        text = "".join(parts[1:])
        stored, position = read_or_refuse(text)
        assert 0 <= position <= len(text)
        if isinstance(stored, str):
            formula, read = formulas.parse(stored), read + 1
            known = dict.fromkeys(formula.names, 2.5)
            total = formulas.evaluate(formula, known, Cup(formulas.seeded(read))).total
            bounds = formulas.example(formula, known)

            assert bounds.least <= total <= bounds.most, text
            assert read_typed(write(stored, WORDS), WORDS) == stored, text
    assert 500 < read < 1500


def read_or_refuse(text):
    try:
        return read_typed(text, WORDS), 0
    except FormulaError as error:
        return None, error.position


@pytest.mark.parametrize("system", ["timeline", "turns"])
def test_scaling_and_dice_play_the_same_as_their_formula(system):
    scaling = [{"to": "damage", "stat": "strength", "times": -1.5, "per": 2}]
    old = {"damage": 9, "damage_dice": "3d100-2", "scaling": scaling}
    formula = formulas.as_formula(Ability.model_validate(old), "damage")

    def played(keys):
        axe = {"kind": "attack", "blows": 3, "accuracy": 99, **keys}
        plan = {"ada": {"steps": steps({"use": "axe", "target": "bo"})}}
        return resolve(document(system, abilities={"axe": axe}, declarations=plan))["steps"]

    assert formula == "3d100 + 7 + floor(@strength * -1.5 / 2)"
    assert played({"damage": formula}) == played(old)
    assert formulas.as_formula(Ability(damage=0.5, damage_dice="d6"), "damage") is None
