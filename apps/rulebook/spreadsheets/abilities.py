from copy import copy
from dataclasses import replace

from apps import markup
from apps.campaigns.models import Ability
from apps.common.errors import RefusedError
from apps.common.fields import HIDES_NOTHING
from apps.common.text import fold
from apps.common.types import Json
from apps.engine import document
from apps.rulebook.differences import entry_differences
from apps.rulebook.services.entries import check_room
from apps.rulebook.spreadsheets.base import RowError, Spreadsheet
from apps.rulebook.spreadsheets.preview import Change, action_for
from apps.ruleset.consistency import ability_faults
from apps.ruleset.renaming import with_conditions_as
from apps.sheets import AbilityRow, Choices, Reading, name_key, read_sheet, write_abilities

FLIGHT = frozenset({"flight_speed", "flight_time"})


class AbilitySpreadsheet(Spreadsheet[AbilityRow]):
    def export(self) -> bytes:
        names = {key: entry.name for key, entry in self.book.conditions.items()}
        rows = [
            AbilityRow(
                name=entry.name,
                aliases=entry.aliases,
                description=entry.description,
                common=entry.common,
                spec=with_conditions_as(names, entry.spec),
            )
            for entry in self.book.abilities.values()
            if not entry.retired
        ]
        return write_abilities(sorted(rows, key=lambda row: fold(row.name)), self.vocabulary)

    def _read(
        self, content: bytes | str, encoding: str | None, choices: Choices
    ) -> Reading[AbilityRow]:
        return read_sheet(
            "abilities", content, encoding=encoding, vocabulary=self.vocabulary, choices=choices
        )

    def _load(self) -> None:
        self._by_name = {name_key(each.name): each for each in self.campaign.abilities.all()}
        self._count = len(self._by_name)
        self._keys = {entry.name: key for key, entry in self.book.conditions.items()}
        self._tags = {fold(tag): tag for tag in self.book.tags_in_use()}

    def _change(self, row: AbilityRow) -> Change:
        if markup.has_hidden(row.description):
            raise RowError("description", str(HIDES_NOTHING))
        stored = self._by_name.get(name_key(row.name))
        ability = copy(stored) or Ability(campaign=self.campaign, name=row.name)
        ability.spec = self._spec(row, ability.spec)
        if "aliases" in row.columns:
            ability.aliases = list(row.aliases)
        if "description" in row.columns:
            ability.description = row.description
        if "common" in row.columns:
            ability.is_common = row.common
        if stored is None:
            self._take_room()
        differences = entry_differences(stored, ability, self.book)
        action = action_for(stored, differences)
        ability.is_retired = False
        return Change(ability.name, action, differences, save=ability.save)

    def _take_room(self) -> None:
        self._count += 1
        try:
            check_room(Ability, self._count)
        except RefusedError as refusal:
            raise RowError("name", str(refusal)) from None

    def _spec(self, row: AbilityRow, old: Json) -> Json:
        if row.spec.keys() & FLIGHT:
            # One way of giving the flight replaces the other.
            old = {key: value for key, value in old.items() if key not in FLIGHT}
        typed = with_conditions_as(self._keys, document.Ability.model_validate(row.spec))
        if "tags" in typed:
            typed["tags"] = [self._tags.setdefault(fold(tag), tag) for tag in typed["tags"]]
        spec = replace(row, spec=typed).updated_spec(old)
        for key, message in ability_faults(document.Ability.model_validate(spec)).items():
            raise RowError(key if key in row.columns else "kind", message)
        return spec
