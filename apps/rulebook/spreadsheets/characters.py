from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.characters import services
from apps.characters.models import Character
from apps.characters.sheets import Sheet, changes_between, empty_sheet
from apps.common.fields import PLACES
from apps.common.numbers import format_number
from apps.common.text import fold
from apps.rulebook.differences import Difference, field_differences
from apps.rulebook.spreadsheets.base import Spreadsheet
from apps.rulebook.spreadsheets.matching import Matcher
from apps.rulebook.spreadsheets.preview import Change, action_for
from apps.sheets import CharacterRow, Choices, Reading, Vocabulary, read_sheet, write_characters


class CharacterSpreadsheet(Spreadsheet[CharacterRow]):
    @cached_property
    def vocabulary(self) -> Vocabulary:
        members = self.campaign.members
        # An owner who has left is still named by an export.
        players = members.writers() | members.filter(characters__isnull=False)
        return replace(super().vocabulary, players=set(players.values_list("name", flat=True)))

    def export(self) -> bytes:
        characters = self.campaign.characters.ready_to_fight().select_related("owner")
        rows = [
            CharacterRow(
                name=character.name,
                aliases=tuple(character.aliases),
                description=character.description,
                npc=character.is_npc,
                player=character.owner.name if character.owner else None,
                stats=character.stats,
                abilities=tuple(self._ability_names(_sheet_of(character))),
            )
            for character in characters.prefetch_related("abilities")
        ]
        return write_characters(sorted(rows, key=lambda row: fold(row.name)), self.vocabulary)

    def _read(
        self, content: bytes | str, encoding: str | None, choices: Choices
    ) -> Reading[CharacterRow]:
        return read_sheet(
            "characters", content, encoding=encoding, vocabulary=self.vocabulary, choices=choices
        )

    def _load(self) -> None:
        self._matcher = Matcher(self.campaign)
        self._keys = {entry.name: key for key, entry in self.book.abilities.items()}

    def _change(self, row: CharacterRow) -> Change:
        stored = self._matcher.character_for(row)
        owner = self._matcher.owner_for(row, stored)
        character = stored or Character(campaign=self.campaign, name=row.name, owner=owner)
        old_sheet = _sheet_of(character)
        profile = _updated_profile(row, character, owner)
        sheet = self._updated_sheet(row, old_sheet)
        differences = [
            *field_differences(character, profile),
            *self._sheet_differences(old_sheet, sheet),
        ]
        if stored and not stored.is_approved:
            differences.append(Difference(_("Approved"), _("no"), _("yes")))
        return Change(
            name=character.name,
            action=action_for(stored, differences),
            differences=differences,
            save=lambda: self._save(character, profile, sheet),
            played_by=character.owner.name if character.owner else _("The masters"),
            warnings=list(self._matcher.warnings(character, profile)),
        )

    def _updated_sheet(self, row: CharacterRow, old: Sheet) -> Sheet:
        typed = sorted(self._keys[name] for name in row.abilities)
        abilities = typed if "abilities" in row.columns else old.abilities
        return Sheet(stats=row.updated_stats(old.stats), abilities=abilities)

    def _ability_names(self, sheet: Sheet) -> list[str]:
        entries = self.book.abilities
        return sorted((entries[key].name for key in sheet.abilities if key in entries), key=fold)

    def _sheet_differences(self, old: Sheet, new: Sheet) -> Iterator[Difference]:
        changes = changes_between(old, new)
        for key, value in changes.stats.items():
            before, after = (
                format_number(each, places=PLACES) for each in (old.value_of(key), value)
            )
            yield Difference(capfirst(self.book.stat_name(key)), before, after)
        if changes.learned or changes.dropped:
            before, after = ("; ".join(self._ability_names(each)) for each in (old, new))
            yield Difference(_("Abilities"), before, after)

    def _save(self, character: Character, profile: services.Profile, sheet: Sheet) -> None:
        if character.pk is None:
            services.create_character(
                self.campaign,
                **profile,
                stats=sheet.stats,
                abilities=self.campaign.abilities.filter(key__in=sheet.abilities),
            )
            return
        services.edit_as_master(character, profile, sheet, version=character.version)
        if character.is_retired:
            services.set_retired(character, False)


def _sheet_of(character: Character) -> Sheet:
    return character.approved_sheet() if character.pk else empty_sheet()


def _updated_profile(row: CharacterRow, old: Character, owner: Member | None) -> services.Profile:
    return {
        "name": old.name,
        "aliases": list(row.aliases) if "aliases" in row.columns else old.aliases,
        "description": row.description if "description" in row.columns else old.description,
        "is_npc": row.npc if "npc" in row.columns else old.is_npc,
        "owner": owner,
    }
