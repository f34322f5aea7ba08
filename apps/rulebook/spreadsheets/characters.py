from collections.abc import Iterator
from dataclasses import replace

from django.utils.functional import cached_property
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.characters import services
from apps.characters.belongings import overfull_hands
from apps.characters.models import Character
from apps.characters.sheets import Sheet, changes_between, empty_sheet, sheet_with
from apps.characters.stats import with_nothing_added
from apps.common.fields import PLACES
from apps.common.numbers import format_number
from apps.common.text import fold
from apps.rulebook.differences import Difference, field_differences
from apps.rulebook.spreadsheets.base import RowError, Spreadsheet
from apps.rulebook.spreadsheets.matching import Matcher
from apps.rulebook.spreadsheets.preview import Change, action_for
from apps.ruleset.renaming import keys_by_name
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
        item_name = self.book.item_name
        rows = [
            CharacterRow(
                name=character.name,
                aliases=tuple(character.aliases),
                description=character.description,
                npc=character.is_npc,
                player=character.owner.name if character.owner else None,
                stats=character.stats,
                abilities=tuple(self._ability_names(_sheet_of(character))),
                items={item_name(key): count for key, count in character.items.items()},
                in_hand=tuple(map(item_name, character.in_hand)),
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
        self._item_keys = keys_by_name(self.book)["item"]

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
        items, in_hand = old.items, old.in_hand
        if "items" in row.columns:
            items = {self._item_keys[name]: count for name, count in row.items.items()}
        if "in_hand" in row.columns:
            in_hand = [self._item_keys[name] for name in row.in_hand]
            # What is in hand is carried, whether or not the table lists it twice.
            items = dict.fromkeys(in_hand, 1) | items
            if set(in_hand) != set(old.in_hand) and (
                fault := overfull_hands(len(in_hand), self.book)
            ):
                raise RowError("in_hand", fault)
        stats = with_nothing_added(row.updated_stats(old.stats), self.book)
        return sheet_with(stats, abilities, items, in_hand)

    def _ability_names(self, sheet: Sheet) -> list[str]:
        entries = self.book.abilities
        return sorted((entries[key].name for key in sheet.abilities if key in entries), key=fold)

    def _sheet_differences(self, old: Sheet, new: Sheet) -> Iterator[Difference]:
        old = old.model_copy(update={"stats": with_nothing_added(old.stats, self.book)})
        changes = changes_between(old, new)
        for key, value in changes.stats.items():
            before, after = (
                format_number(each, places=PLACES) for each in (old.value_of(key), value)
            )
            yield Difference(capfirst(self.book.stat_name(key)), before, after)
        if changes.learned or changes.dropped:
            before, after = ("; ".join(self._ability_names(each)) for each in (old, new))
            yield Difference(_("Abilities"), before, after)
        for key, count in changes.items.items():
            yield Difference(self.book.item_name(key), str(old.count_of(key)), str(count))
        if changes.in_hand is not None:
            before, after = (
                "; ".join(map(self.book.item_name, each.in_hand)) for each in (old, new)
            )
            yield Difference(_("In hand"), before, after)

    def _save(self, character: Character, profile: services.Profile, sheet: Sheet) -> None:
        if character.pk is None:
            services.create_character(
                self.campaign,
                **profile,
                stats=sheet.stats,
                abilities=self.campaign.abilities.filter(key__in=sheet.abilities),
                items=sheet.items,
                in_hand=sheet.in_hand,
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
