from pathlib import Path

import pytest
from django.utils import translation

from apps.sheets import MAX_BYTES, CharacterRow, Vocabulary, read_sheet

SAMPLES = Path(__file__).with_name("samples")
VERA = CharacterRow(name="Вера Лунь", stats={"max_health": 9, "reaction": 0.35})


def rows(content, **options):
    reading = read_sheet("characters", content, **options)
    assert reading.errors == []
    return reading.rows


def errors(content, **options):
    with translation.override("en"):
        return [str(error) for error in read_sheet("characters", content, **options).errors]


def test_the_english_sample():
    ada, niccolo, fyodor = rows((SAMPLES / "characters-en.csv").read_bytes())
    assert (niccolo.name, fyodor.name) == ("Niccolò D'Arco", "Фёдор Ёлкин")
    assert ada.stats == {
        "max_health": 12,
        "accuracy": 3,
        "evasion": 4,
        "reaction": 0.35,
        "strength": 5,
    }


def test_the_russian_sample():
    reading = read_sheet("characters", (SAMPLES / "characters-ru.csv").read_bytes())
    _fyodor, vera = reading.rows
    assert (reading.encoding, vera.name, vera.number) == ("cp1251", "Вера Лунь", 6)
    assert (vera.stats["reaction"], vera.stats["accuracy"]) == (0.35, 5)


@pytest.mark.parametrize(
    "text",
    [
        "Имя\tЗдоровье\tРеакция\r\nВера Лунь\t9\t0,35 с\r\n",
        'name, HP, reaction (ms)\r"Вера  Лунь", 9.0, 350',
        "sep=;\nNOME;Punti ferita;Reazione [s];;\n;;;;\nВера Лунь;+9 PF;,35;;\nTotale;9;;;",
        "| Name | Health | Reaction |\n|---|---|---|\n| Вера Лунь | 9 | 3.5E-01 |",
        "```csv\nreaction,name,health\n０．３５,Вера Лунь,9\n```\n",
        "Name;Health;Reaction;Notes\n;;;ask first\nВера Лунь;9;0.35;",
        "Name;Health;Max health;reaction_s;Armour\nВера Лунь;4;9;0.35;—",
        "Name;Our party\n\nName;Health;Reaction\nВера Лунь;9;0.35\nName;Health;Reaction\n",
    ],
)
def test_ways_of_saving_one_table(text):
    assert rows(text) == [VERA]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("Фёдор Ёлкин", each) for each in ("cp1251", "koi8-r", "cp866", "mac-cyrillic")),
        *(("Ада", each) for each in ("cp1251", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        *(("Niccolò D'Arco", each) for each in ("cp1252", "mac-roman", "cp850")),
        ("D’Arco", "cp1252"),
    ],
)
def test_encodings_are_guessed(name, encoding):
    assert rows(f"name;health\n{name};9".encode(encoding))[0].name == name


@pytest.mark.parametrize("name", ["Niccolò è qui", "Zoë Müller"])
def test_a_file_too_short_to_guess_is_read_in_the_chosen_encoding(name):
    assert rows(f"name;health\n{name};9".encode("cp1252"), encoding="cp1252")[0].name == name


def test_an_encoding_can_be_chosen():
    content = "name\nŁucja".encode("cp1250")
    assert rows(content, encoding="cp1250")[0].name == "Łucja"
    assert errors(content, encoding="utf-8")[0].startswith("Row 2: This is not UTF-8 text.")
    assert errors(content, encoding="zip") == ["There is no encoding called “zip”."]


def test_an_encoding_error_counts_rows_and_not_lines():
    content = b'name;description\rAda;"one\ntwo\nthree"\rBo;"four\n\xff"'
    assert errors(content, encoding="utf-8")[0].startswith("Row 3: This is not UTF-8 text.")


def test_columns_are_reported_and_only_they_are_updated():
    vocabulary = Vocabulary(stats={"dex": "Ловкость", "armour": "Панцирь"})
    text = "Имя;Игрок;ловкость;Панцирь;Способности\nБо;Иван;4;;Щит, Меч"
    reading = read_sheet("characters", text, vocabulary=vocabulary)
    keys = [column.key for column in reading.columns]
    assert keys == ["name", "player", "stats.dex", "stats.armour", "abilities"]
    assert reading.rows[0].abilities == ("Щит", "Меч")
    assert reading.rows[0].updated_stats({"armour": 2, "evasion": 3}) == {"evasion": 3, "dex": 4}


def test_every_error_names_its_row_and_column():
    text = "Party\nname;health;reaction\nAda;-1;3 m\n;1 2;\nADA;1.200;9999999"
    assert errors(text) == [
        "Row 3, column B (health): The least allowed is 0.",
        "Row 3, column C (reaction): “3 m” is not a number, or its unit doesn't fit this column.",
        "Row 4, column A (name): The name is missing.",
        "Row 4, column B (health): “1 2” is not a number, or its unit doesn't fit this column.",
        "Row 5, column A (name): “ADA” is already in row 3.",
        "Row 5, column B (health): “1.200” can be read in two ways. Write 1200 or 1.2000.",
        "Row 5, column C (reaction): The most allowed is 1000000.",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "No headings were found"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "This is not a table"),
        ("name;health", "Row 1: There is nothing under"),
        ("name,reaction,strength\nAda,0,35,5", "Row 2, column D: “5” has no heading"),
        ('name,health\n"Ada,1\nBo,2', "Row 2: A quotation mark is never closed"),
        ("name;health;health\nAda;1;2", "Row 1, column C (health): Column B has the same"),
        ("name;Ada;Bo\nhealth;1;2\narmour;1;2", "Row 1: The headings run down a column"),
        ("Who;Health\nAda;1", "No column of names was found"),
        ("name\n" + "a\n" * 1001, "There are too many rows"),
        ("name\n" + "a\n" * 6000, "The table is too large"),
        (b"a" * (MAX_BYTES + 1), "The file is too large"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_files_that_are_refused(content, message):
    [error] = errors(content)
    assert error.startswith(message)
