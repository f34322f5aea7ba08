"""Tables in the forms that masters keep them in, read unaided or with their choices."""

import json
from pathlib import Path

import pytest
import yaml

from apps.sheets import Choices, Meaning, cli, read_sheet

CASES = yaml.safe_load((Path(__file__).with_name("samples") / "tables.yaml").read_bytes())


def read(text, meanings=None, **choices):
    ids = {
        column.letter: column.id
        for column in read_sheet("abilities", text, choices=Choices(**choices)).columns
    }
    by_id = {ids[letter]: meaning for letter, meaning in (meanings or {}).items()}
    return read_sheet("abilities", text, choices=Choices(meanings=by_id, **choices))


def specs(reading):
    assert reading.errors == []
    return {row.name: row.spec for row in reading.rows}


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["text"][:24]))
def test_a_table_is_read_unaided(case, tmp_path, capsys):
    path = tmp_path / "table.csv"
    path.write_bytes(case["text"].encode(case.get("encoding", "utf-8")))
    assert cli.main([case["kind"], str(path)]) == 0
    for row, expected in zip(json.loads(capsys.readouterr().out), case["rows"], strict=True):
        assert {key: row.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    ("heading", "cell", "spec"),
    [
        ("Range", "100/400 ft.", {"range": 30.48}),
        ("Range", "Unlimited", {}),
        ("Дальность", "Касание", {"range": 1.5}),
        ("CastTime", "BonusAction", {"slot": "short"}),
        ("Damage", "1d8 slashing", {"kind": "attack", "damage_dice": "1d8"}),
        ("Damage", "4D6+1 (12mm)", {"kind": "attack", "damage_dice": "4d6+1"}),
        ("Type", "Melee", {"kind": "attack"}),
        ("Original name", "Dardo", {}),
    ],
)
def test_cells_of_common_lists(heading, cell, spec):
    assert specs(read(f"{heading},Spell\n{cell},Bolt")) == {"Bolt": spec}


def test_a_casting_time_in_actions_leaves_the_seconds_alone():
    [row] = read("Name,Casting time\nDart,1 action").rows
    assert row.updated_spec({"time": 2, "slot": "free"}) == {"time": 2, "slot": "full"}


def test_a_casting_time_that_contradicts_the_slot_is_an_error():
    [error] = read("Name,Time,Slot\nDart,1 action,short\nBolt,1 action,full").errors
    assert (error.row, error.column) == (2, "C")


@pytest.mark.parametrize("separator", "\t;,")
def test_columns_with_unknown_headings_are_assigned(separator):
    text = "Our kit\nThing|Reach|Cost\nSpell|10|2 gp\nBow|100|1 gp".replace("|", separator)
    meanings = {"A": Meaning("name"), "B": Meaning("range", "ft"), "C": Meaning()}
    reading = read(text, meanings, heading_row=2)
    assert specs(reading) == {"Spell": {"range": 3.048}, "Bow": {"range": 30.48}}


def test_a_table_with_no_names_still_shows_its_columns():
    reading = read("Thing;Range;Damage\nSpell;1,5;2\nBow;30;3")
    assert "No column of names" in reading.errors[0].message
    assert [column.examples for column in reading.columns][:2] == [("Spell", "Bow"), ("1,5", "30")]


def test_a_table_with_no_headings_is_read():
    reading = read(
        "Bow;30\nSling;7,5", {"A": Meaning("name"), "B": Meaning("range")}, heading_row=0
    )
    assert specs(reading) == {"Bow": {"range": 30}, "Sling": {"range": 7.5}}


def test_a_chosen_column_takes_its_meaning_from_a_guessed_one():
    reading = read("Name,Title\nbow_1,Bow", {"A": Meaning("name"), "B": Meaning("name")})
    assert specs(reading) == {"Bow": {}}


def test_a_choice_never_lands_on_another_tables_column():
    ignored = {read("Name,Cost\nBow,1").columns[1].id: Meaning()}
    reading = read_sheet("abilities", "Name,Range\nBow,1", choices=Choices(meanings=ignored))
    assert specs(reading) == {"Bow": {"range": 1}}


def test_a_character_is_not_made_public_by_leaving_out_its_npc_cell():
    choices = Choices(leaves_out_unreadable=True)
    reading = read_sheet("characters", "Name,NPC\nAssassin,boss", choices=choices)
    assert (reading.rows, reading.left_out[0].is_whole_row) == ([], True)


def test_what_is_left_out_changes_nothing():
    text = "Name,Damage,Range,Blows\nBow,lots,30,0\nBow,1,1,1\n,1,1,1\nAxe,1,1,1,5"
    reading = read(text, leaves_out_unreadable=True)
    [bow] = reading.rows
    old = {"damage_dice": "1d6", "blows": 2, "range": 5}
    assert (reading.errors, bow.updated_spec(old)) == ([], old | {"range": 30})
    assert [(each.row, each.column, each.is_whole_row) for each in reading.left_out] == [
        (2, "B", False),
        (2, "D", False),
        (3, "A", True),
        (4, "A", True),
        (5, "E", True),
    ]
