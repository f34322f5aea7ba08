"""The numbers of one line agree with each other."""

import re

from tests.reports.rounds import account_of, duel, step


def test_rolls_add_up_to_what_the_line_states():
    rewrite = {"accuracy": 5, "accuracy_dice": "1d6", "damage_dice": "1d4"}
    document = duel(ada=[step("a1", "bolt", "bo")], rulings={"steps": {"a1": {"as": rewrite}}})
    line = account_of(document)["step:a1"]
    aim, harm = map(int, re.findall(r"\[(\d)\]", line.text))

    assert line.text.endswith(
        f"hit (accuracy {aim + 8} ≥ evasion 4), health −{harm + 3}, "
        f"accuracy roll 1d6: [{aim}] + 8 = {aim + 8}, damage roll 1d4: [{harm}] + 3 = {harm + 3}"
    )
    assert line.brief.endswith(
        f"hit, health −{harm + 3}, accuracy roll 1d6: [{aim}] = {aim}, "
        f"damage roll 1d4: [{harm}] = {harm} before modifiers"
    )


def test_a_path_is_told_on_either_side_of_a_teleport():
    blinking = {"movement": {"direction": [0, 1]}, "steps": [step("a1", "blink", to=[20, 0])]}
    line = account_of(duel(ada=blinking))["path:ada"]
    assert line.text == "Ada: moves (0, 0) → (0, 1.5), (20, 0) → (20, 3), 4.5 m"
