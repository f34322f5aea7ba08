"""Between the rows that `apps.sheets` reads and writes, and a campaign's own."""

from apps.rulebook.spreadsheets.abilities import AbilitySpreadsheet
from apps.rulebook.spreadsheets.characters import CharacterSpreadsheet
from apps.rulebook.spreadsheets.items import ItemSpreadsheet

# Their names in 0.1.0.
AbilitySheet = AbilitySpreadsheet
CharacterSheet = CharacterSpreadsheet

__all__ = [
    "AbilitySheet",
    "AbilitySpreadsheet",
    "CharacterSheet",
    "CharacterSpreadsheet",
    "ItemSpreadsheet",
]
