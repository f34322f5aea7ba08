from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from django.utils.translation import gettext as _

from apps import markup
from apps.campaigns.models import Ability
from apps.common.fields import HIDES_NOTHING
from apps.common.text import fold
from apps.common.types import Json
from apps.engine import document
from apps.engine.limits import MAX_NUMBER
from apps.rulebook.differences import entry_differences
from apps.rulebook.spreadsheets.base import RowError, Spreadsheet, take_room
from apps.rulebook.spreadsheets.preview import Change, action_for
from apps.ruleset.amounts.house_rules import AMOUNTS, as_formulas, without_parts
from apps.ruleset.book import AbilityEntry
from apps.ruleset.consistency import ability_faults, counter_fault, slot_warnings
from apps.ruleset.keys.ability import ABILITY
from apps.ruleset.keys.ability.supplies import LEAST_ABOVE_MOST
from apps.ruleset.renaming import keys_by_name, names_by_key, renamed
from apps.ruleset.secrecy import secrecy_warnings
from apps.sheets import AbilityRow, Choices, Reading, name_key, read_sheet, write_abilities

FLIGHT = frozenset({"flight_speed", "flight_time"})


class AbilitySpreadsheet(Spreadsheet[AbilityRow]):
    def export(self) -> bytes:
        names = names_by_key(self.book)
        rows = [
            AbilityRow(
                name=entry.name,
                aliases=entry.aliases,
                description=entry.description,
                common=entry.common,
                spec=renamed(entry.spec, names),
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
        self._keys = keys_by_name(self.book)
        # The book as the rows so far would leave it.
        self._changed = self.book.model_copy(update={"abilities": dict(self.book.abilities)})
        self._tags = {fold(tag): tag for tag in self.book.tags_in_use()}

    def _in_order(self, rows: Sequence[AbilityRow]) -> Sequence[AbilityRow]:
        return sorted(rows, key=lambda row: "counter" in row.spec.get("defence", {}))

    def _change(self, row: AbilityRow) -> Change:
        if markup.has_hidden(row.description):
            raise RowError("description", str(HIDES_NOTHING))
        stored = self._by_name.get(name_key(row.name))
        ability = copy(stored) or Ability(campaign=self.campaign, name=row.name)
        old = document.Ability.model_validate(ability.spec)
        spec = self._spec(row, old)
        ability.spec = spec.to_json()
        if "aliases" in row.columns:
            ability.aliases = list(row.aliases)
        if "description" in row.columns:
            ability.description = row.description
        if "common" in row.columns:
            ability.is_common = row.common
        entry = AbilityEntry(name=ability.name, spec=spec)
        if fault := counter_fault(ability.key, entry.spec, self._changed):
            raise RowError("defence.counter" if entry.spec.counter else "kind", fault)
        if stored is None:
            self._count += 1
            take_room(Ability, self._count)
        self._changed.abilities[ability.key] = entry
        differences = entry_differences(stored, ability, self._changed)
        action = action_for(stored, differences)
        ability.is_retired = False
        warnings = secrecy_warnings(entry.spec, ABILITY, self.book)
        warnings += slot_warnings({ability.name: entry.spec}, self.book)
        return Change(ability.name, action, differences, save=ability.save, warnings=warnings)

    def _counter_key(self, name: str) -> str:
        for key, entry in self._changed.abilities.items():
            if name_key(entry.name) == name_key(name):
                return key
        message = _("The campaign has no ability called “%(name)s”.")
        raise RowError("defence.counter", message % {"name": name})

    def _creature_key(self, name: str, old: document.Ability) -> str:
        """Of two creatures with one name, the one that the ability has already."""
        named = [
            key
            for key, entry in self.book.creatures.items()
            if name_key(entry.name) == name_key(name)
        ]
        present = old.summons.creature if old.summons else None
        if present and present in (*named, name):
            return present
        if not named:
            message = _("The campaign has no creature called “%(name)s”.")
            raise RowError("summons.creature", message % {"name": name})
        return named[0]

    def _spec(self, row: AbilityRow, old: document.Ability) -> document.Ability:
        if row.spec.keys() & FLIGHT:
            # One way of giving the flight replaces the other.
            old = old.without(*FLIGHT)
        stored = old
        for amount in AMOUNTS:
            # A formula is the whole amount, unless the table has a say in its scaling.
            if isinstance(row.spec.get(amount), str) and "scaling" not in row.columns:
                old = without_parts(old, amount)
        typed = renamed(document.Ability.model_validate(row.spec), self._keys)
        if counter := row.spec.get("defence", {}).get("counter"):
            typed["defence"]["counter"] = self._counter_key(counter)
        if creature := row.spec.get("summons", {}).get("creature"):
            typed["summons"]["creature"] = self._creature_key(creature, old)
        if "tags" in typed:
            typed["tags"] = [self._tags.setdefault(fold(tag), tag) for tag in typed["tags"]]
        spec = _settled(replace(row, spec=typed).updated_spec(old.to_json()))
        for key, message in ability_faults(spec).items():
            raise RowError(key if key in row.columns else "kind", message)
        return stored if _is_said_otherwise(stored, spec) else spec


def _settled(spec: Json) -> document.Ability:
    """A table may give only some of its columns, which must fit those that are kept."""
    spend = spec.get("spend") or {}
    if "pool" not in spend:
        spec.pop("spend", None)
    elif spend.get("least", 0) > spend.get("most", MAX_NUMBER):
        raise RowError("spend.least", str(LEAST_ABOVE_MOST))
    return document.Ability.model_validate(spec)


def _is_said_otherwise(stored: document.Ability, new: document.Ability) -> bool:
    """Whether they differ only as the formula `2d6` does from those dice in their own column."""
    return as_formulas(stored).to_json() == as_formulas(new).to_json()
