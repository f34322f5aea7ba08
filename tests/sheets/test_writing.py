import csv
import io

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.sheets import (
    AbilityRow,
    CharacterRow,
    Vocabulary,
    read_sheet,
    write_abilities,
    write_characters,
)
from apps.sheets.words import LANGUAGES

EVERY_KEY = {
    "kind": "attack",
    "range": 7.5,
    "accuracy": -1,
    "damage": 1.125,
    "heal": 2,
    "tags": ["a, b"],
    "applies": [{"condition": "Bleed 2", "rounds": 3}, {"condition": "Щит (я)", "to": "self"}],
    "removes": ["Bleed 2"],
    "teleports": True,
    "pushes": -2.5,
    "time": 0.01,
    "cost": 0,
    "stationary": False,
    "flight_speed": 20,
    "slot": "sensory",
    "slot_pve": "free",
    "preparation": 2,
    "focus": {"damage": 1, "accuracy": -2, "turns": 3},
    "moves_while_charging": True,
    "scaling": [
        {"to": "heal", "stat": "own", "times": -1.5, "per": 2.5},
        {"to": "accuracy", "stat": "max_health"},
    ],
    "blows": 2,
    "max_targets": 3,
    "radius": 0,
    "spares": "side",
    "uses": 1,
    "cooldown": 2,
    "damage_dice": "2d6+1",
    "accuracy_dice": "1d4-1",
    "passes_blocks": True,
    "teleport_range": 9,
}
EVERY_DEFENCE_KEY = {
    "against": 12,
    "factor": 0.5,
    "counter": "Всё",
    "counter_on": "any",
    "covers": True,
}

texts = st.text("aЯ1 ,;\"'=+-@()|", min_size=1, max_size=8).map(lambda text: " ".join(text.split()))
names = texts.filter(bool)


@pytest.mark.parametrize("language", LANGUAGES)
def test_abilities_read_back_the_same(language):
    vocabulary = Vocabulary(stats={"own": "Ум / воля"}, conditions=["Bleed 2", "Щит (я)"])
    rows = [
        AbilityRow(name="Всё", aliases=("-",), description="a\n\nb", common=True, spec=EVERY_KEY),
        AbilityRow(name="Parry", spec={"kind": "defence", "defence": EVERY_DEFENCE_KEY}),
        AbilityRow(name="Dodge", spec={"kind": "defence"}),
        AbilityRow(name="Total", spec={"flight_time": 1.125}),
    ]
    with translation.override(language):
        content = write_abilities(rows, vocabulary)
    reading = read_sheet("abilities", content, vocabulary=vocabulary)
    assert (reading.errors, reading.rows) == ([], rows)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(
    row=st.builds(
        CharacterRow,
        name=names,
        aliases=st.lists(names, max_size=3).map(tuple),
        description=texts,
        npc=st.booleans(),
        stats=st.dictionaries(
            st.sampled_from(["strength", "own", "armour"]),
            st.floats(-1e6, 1e6).map(lambda number: round(number, 3)),
        ),
        abilities=st.lists(names, max_size=3, unique=True).map(tuple),
    ),
    own_stat=st.sampled_from(["Name", "Strength", "Сила", "=luck", "HP"]),
    language=st.sampled_from(LANGUAGES),
)
def test_characters_read_back_the_same(row, own_stat, language):
    vocabulary = Vocabulary(stats={"own": own_stat})
    with translation.override(language):
        content = write_characters([row], vocabulary)
    reading = read_sheet("characters", content, vocabulary=vocabulary)
    assert (reading.errors, reading.rows) == ([], [row])


def test_no_cell_is_a_formula():
    row = CharacterRow(name="=1+1", description="\t@SUM(A1)", stats={"accuracy": -1})
    _headings, cells = csv.reader(io.StringIO(write_characters([row]).decode("utf-8-sig")))
    assert list(filter(None, cells)) == ["'=1+1", "no", "-1", "'@SUM(A1)"]
