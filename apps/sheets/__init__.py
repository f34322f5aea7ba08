"""Characters, abilities and items from spreadsheets, and back. Nothing touches the database."""

from apps.sheets.choices import NO_CHOICES, Choices, Meaning
from apps.sheets.decoding import ENCODINGS
from apps.sheets.limits import MAX_BYTES
from apps.sheets.problems import Problem
from apps.sheets.reading import ColumnReading, Reading, read_sheet
from apps.sheets.rows import AbilityRow, CharacterRow, ItemRow
from apps.sheets.vocabulary import Vocabulary
from apps.sheets.words import name_key
from apps.sheets.writing import ability_as_text, write_abilities, write_characters, write_items

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "NO_CHOICES",
    "AbilityRow",
    "CharacterRow",
    "Choices",
    "ColumnReading",
    "ItemRow",
    "Meaning",
    "Problem",
    "Reading",
    "Vocabulary",
    "ability_as_text",
    "name_key",
    "read_sheet",
    "write_abilities",
    "write_characters",
    "write_items",
]
