from collections import defaultdict

from django.utils.translation import gettext as _

from apps.campaigns.stats import stat_name
from apps.characters import services
from apps.characters.models import Character
from apps.characters.sheets import Sheet, changes_between, empty_sheet
from apps.common.numbers import format_number
from apps.common.text import fold, fold_words
from apps.rulebook.spreadsheets.base import RowError, Spreadsheet
from apps.rulebook.spreadsheets.preview import Change, action_for
from apps.sheets import CharacterRow, Reading, read_sheet, write_characters


class CharacterSpreadsheet(Spreadsheet[CharacterRow]):
    def export(self) -> bytes:
        rows = [
            CharacterRow(
                name=character.name,
                aliases=tuple(character.aliases),
                description=character.description,
                npc=character.is_npc,
                stats=character.stats,
                abilities=tuple(self._ability_names(_sheet_of(character))),
            )
            for character in self.campaign.characters.ready_to_fight().prefetch_related("abilities")
        ]
        return write_characters(sorted(rows, key=lambda row: fold(row.name)), self.vocabulary)

    def _read(self, content: bytes | str, encoding: str | None) -> Reading[CharacterRow]:
        return read_sheet("characters", content, encoding=encoding, vocabulary=self.vocabulary)

    def _load(self) -> None:
        self._by_name: dict[str, list[Character]] = defaultdict(list)
        for character in self.campaign.characters.prefetch_related("abilities"):
            self._by_name[fold_words(character.name)].append(character)
        self._keys = {entry["name"]: key for key, entry in self.book["abilities"].items()}

    def _change(self, row: CharacterRow) -> Change:
        character = self._find(row.name)
        is_new = character.pk is None
        old_profile, old_sheet = _profile_of(character), _sheet_of(character)
        profile, sheet = _updated_profile(row, character), self._updated_sheet(row, old_sheet)
        differs = profile != old_profile or bool(changes_between(old_sheet, sheet))
        return Change(
            name=character.name,
            action=action_for(
                is_new=is_new,
                is_retired=character.is_retired,
                differs=differs or not character.is_approved,
            ),
            before=None if is_new else {**old_profile, **old_sheet},
            after={**profile, **sheet},
            old_facts=[] if is_new else self._facts(old_profile, old_sheet),
            facts=self._facts(profile, sheet),
            save=lambda: self._save(character, profile, sheet),
        )

    def _find(self, name: str) -> Character:
        namesakes = self._by_name[fold_words(name)]
        found = [each for each in namesakes if not each.is_retired] or namesakes
        if not found:
            return Character(campaign=self.campaign, name=name)
        if len(found) > 1:
            message = _("Several characters are called “%(name)s”. Rename all but one first.")
            raise RowError("name", message % {"name": name})
        if found[0].proposal and not found[0].is_approved:
            message = _("A player’s sheet for “%(name)s” awaits approval. Answer it first.")
            raise RowError("name", message % {"name": name})
        return found[0]

    def _updated_sheet(self, row: CharacterRow, old: Sheet) -> Sheet:
        typed = sorted(self._keys[name] for name in row.abilities)
        abilities = typed if "abilities" in row.columns else old["abilities"]
        return Sheet(stats=row.updated_stats(old["stats"]), abilities=abilities)

    def _ability_names(self, sheet: Sheet) -> list[str]:
        entries = self.book["abilities"]
        return sorted(
            (entries[key]["name"] for key in sheet["abilities"] if key in entries), key=fold
        )

    def _facts(self, profile: services.Profile, sheet: Sheet) -> list[str]:
        stats = [
            f"{stat_name(key, self.book['stats'])} {format_number(value)}"
            for key, value in sheet["stats"].items()
        ]
        role = [_("non-player character")] if profile["is_npc"] else []
        return role + stats + self._ability_names(sheet)

    def _save(self, character: Character, profile: services.Profile, sheet: Sheet) -> None:
        if character.pk is None:
            services.create_character(
                self.campaign,
                name=profile["name"],
                aliases=profile["aliases"],
                description=profile["description"],
                is_npc=profile["is_npc"],
                stats=sheet["stats"],
                abilities=self.campaign.abilities.filter(key__in=sheet["abilities"]),
            )
            return
        services.edit_as_master(character, profile, sheet, version=character.version)
        if character.is_retired:
            services.set_retired(character, False)


def _sheet_of(character: Character) -> Sheet:
    """The approved sheet, from prefetched abilities."""
    if character.pk is None:
        return empty_sheet()
    abilities = sorted(each.key for each in character.abilities.all())
    return Sheet(stats=character.stats, abilities=abilities)


def _profile_of(character: Character) -> services.Profile:
    return {
        "name": character.name,
        "aliases": character.aliases,
        "description": character.description,
        "is_npc": character.is_npc,
    }


def _updated_profile(row: CharacterRow, old: Character) -> services.Profile:
    return {
        "name": old.name,
        "aliases": list(row.aliases) if "aliases" in row.columns else old.aliases,
        "description": row.description if "description" in row.columns else old.description,
        "is_npc": row.npc if "npc" in row.columns else old.is_npc,
    }
