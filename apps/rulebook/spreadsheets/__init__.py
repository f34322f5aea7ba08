"""Between the rows that `apps.sheets` reads and writes, and a campaign's own."""

from apps.rulebook.spreadsheets.abilities import AbilitySheet
from apps.rulebook.spreadsheets.characters import CharacterSheet

__all__ = ["AbilitySheet", "CharacterSheet"]
