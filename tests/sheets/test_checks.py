"""Formulas, checks and damage types in a table of abilities."""

import pytest
from django.utils import translation

from apps.sheets import AbilityRow, Vocabulary, read_sheet, write_abilities
from apps.sheets.words import LANGUAGES

VOCABULARY = Vocabulary(stats={"own": "Ум"}, conditions=["Dazed"], damage_types=["fire"])
FIREBALL = {
    "kind": "attack",
    "damage": "max(1.5, 8d6 - @target.own)",
    "damage_type": "fire",
    "check": {
        "attack": None,
        "against": "1d20 + @target.own",
        "ties": "target",
        "always": True,
        "degrees": [
            {"name": "Saved; just | so", "margin": [None, -0.5], "outcome": "miss", "factor": 0.5},
            {"name": "20", "natural": [19, 20], "applies": [{"condition": "Dazed", "rounds": 1}]},
        ],
    },
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_they_read_back_the_same(language):
    plain = {"kind": "attack", "check": {"degrees": []}}
    rows = [AbilityRow(name="Fireball", spec=FIREBALL), AbilityRow(name="Dart", spec=plain)]
    with translation.override(language):
        reading = read_sheet("abilities", write_abilities(rows, VOCABULARY), vocabulary=VOCABULARY)

    assert (reading.errors, reading.rows) == ([], rows)


@pytest.mark.parametrize(
    ("heading", "cell", "error"),
    [
        ("Degrees", "Critical | twenty", "is not a degree"),
        ("Degrees", "Critical | dice 20..1", "“dice 20..1” runs backwards"),
        ("Damage type", "frost", "no damage type called “frost”"),
        ("Damage", "1d8 + Strenth", "Here: 1d8 + ▸Strenth"),
    ],
)
def test_a_bad_cell_is_refused(heading, cell, error):
    table = f"Name,Kind,{heading}\nBolt,attack,{cell}".encode()
    [problem] = read_sheet("abilities", table, vocabulary=VOCABULARY).errors

    assert error in problem.message
