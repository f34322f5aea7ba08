import json
from pathlib import Path

import pytest

from apps.engine.document import Ability
from apps.sheets import Vocabulary, cli, read_sheet
from apps.sheets.ability_columns import ability_columns

SAMPLE = Path(__file__).with_name("samples") / "abilities-it.csv"
CAMPAIGN = Vocabulary(stats={"dex": "Ловкость"}, conditions=["Яд", "Shield", "Bleed 2"])


def read(heading, cell):
    return read_sheet("abilities", f"name\t{heading}\nBolt\t{cell}", vocabulary=CAMPAIGN)


def test_the_command_prints_the_italian_sample(capsys):
    assert cli.main(["abilities", str(SAMPLE)]) == 0
    arrow, potion, dart = json.loads(capsys.readouterr().out)
    expected = {"kind": "attack", "slot": "full", "damage": 3, "range": 30, "accuracy": 1}
    assert expected.items() <= arrow.items()
    assert (potion["name"], potion["kind"]) == ("Pozione di vitalità", "action")
    assert (potion["slot"], dart["range"], dart["accuracy"]) == ("short", 7.5, -1)


@pytest.mark.parametrize(
    ("content", "message"), [(None, "Can't read"), ("name,cost\na,b", "Row 2")]
)
def test_the_command_refuses_on_stderr(content, message, tmp_path, capsys):
    path = tmp_path / "abilities.csv"
    if content:
        path.write_text(content)
    assert cli.main(["abilities", str(path)]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.startswith(message)) == ("", True)


def test_every_key_of_the_engine_has_a_column():
    assert {key.partition(".")[0] for key in ability_columns()} >= set(Ability.model_fields)


@pytest.mark.parametrize(
    ("heading", "cell", "spec"),
    [
        ("Урон", "1к20", {"kind": "attack", "damage_dice": "1d20"}),
        ("Accuracy", "1D6 − 3", {"accuracy_dice": "1d6-3"}),
        ("Скорость подлёта, м/с", "12,5", {"flight_speed": 12.5}),
        ("Range (ft)", "10", {"range": 3.048}),
        ("Range (ft)", "10 m", {"range": 10}),
        ("Range (squares)", "10", {}),
        ("Ricarica", "2 turni", {"cooldown": 2}),
        ("passes_blocks", "Sì", {"passes_blocks": True}),
        ("Focus damage", "+2", {"focus": {"damage": 2}}),
        ("Removes", "яд, SHIELD", {"removes": ["Яд", "Shield"]}),
        ("Applies", "Bleed 2", {"applies": [{"condition": "Bleed 2"}]}),
        ("Накладывает", "яд 3 хода", {"applies": [{"condition": "Яд", "rounds": 3}]}),
        ("Applies", "Shield (self)", {"applies": [{"condition": "Shield", "to": "self"}]}),
        ("Scaling", "сила/5", {"scaling": [{"to": "damage", "stat": "strength", "per": 5}]}),
        (
            "Scaling",
            "cura: ловкость × 1,5",
            {"scaling": [{"to": "heal", "stat": "dex", "times": 1.5}]},
        ),
    ],
)
def test_cells(heading, cell, spec):
    assert [row.spec for row in read(heading, cell).rows] == [spec]


@pytest.mark.parametrize(
    ("heading", "cell", "message"),
    [
        ("Damage", "1000d6", "“1000d6” can't be rolled"),
        ("Damage", "-1", "The least allowed is 0."),
        ("Blows", "1,5", "This must be a whole number."),
        ("Focus turns", "-1", "The least allowed is 0."),
        ("Slot", "long", "“long” is not one of: full, short, sensory, free."),
        ("Applies", "Sleep 2", "The campaign has no condition called “Sleep”."),
        ("Applies", "Shield 0", "The least allowed is 1."),
        ("Scaling", "luck / 2", "The campaign has no stat called “luck”."),
        ("Scaling", "strength / 0", "The least allowed is 0.001."),
    ],
)
def test_bad_cells(heading, cell, message):
    [error] = read(heading, cell).errors
    assert str(error).startswith(f"Row 2, column B ({heading}): {message}")


def test_importing_again_changes_only_the_files_columns():
    [row] = read("damage\trange\tfocus turns", "4\t\t3").rows
    old = {"damage_dice": "1d6", "range": 5, "cost": 2, "focus": {"damage": 1, "turns": 2}}
    new = {"kind": "attack", "damage": 4, "cost": 2, "focus": {"damage": 1, "turns": 3}}
    assert row.updated_spec(old) == new
