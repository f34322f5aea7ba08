from copy import copy

from apps import markup
from apps.campaigns.models import Item
from apps.common.fields import HIDES_NOTHING
from apps.common.text import fold
from apps.engine import document
from apps.rulebook.differences import entry_differences
from apps.rulebook.spreadsheets.base import RowError, Spreadsheet, take_room
from apps.rulebook.spreadsheets.preview import Change, action_for
from apps.ruleset.renaming import keys_by_name, names_by_key, renamed
from apps.sheets import Choices, ItemRow, Reading, name_key, read_sheet, write_items


class ItemSpreadsheet(Spreadsheet[ItemRow]):
    def export(self) -> bytes:
        names = names_by_key(self.book)
        rows = [
            ItemRow(name=entry.name, description=entry.description, spec=renamed(entry.spec, names))
            for entry in self.book.items.values()
            if not entry.retired
        ]
        return write_items(sorted(rows, key=lambda row: fold(row.name)), self.vocabulary)

    def _read(
        self, content: bytes | str, encoding: str | None, choices: Choices
    ) -> Reading[ItemRow]:
        return read_sheet(
            "items", content, encoding=encoding, vocabulary=self.vocabulary, choices=choices
        )

    def _load(self) -> None:
        self._by_name = {name_key(each.name): each for each in self.campaign.items.all()}
        self._count = len(self._by_name)
        self._keys = keys_by_name(self.book)

    def _change(self, row: ItemRow) -> Change:
        if markup.has_hidden(row.description):
            raise RowError("description", str(HIDES_NOTHING))
        stored = self._by_name.get(name_key(row.name))
        if stored is None:
            self._count += 1
            take_room(Item, self._count)
        item = copy(stored) or Item(campaign=self.campaign, name=row.name)
        kept = {key: value for key, value in item.spec.items() if key not in row.columns}
        item.spec = kept | renamed(document.Item.model_validate(row.spec), self._keys)
        if "description" in row.columns:
            item.description = row.description
        differences = entry_differences(stored, item, self.book)
        item.is_retired = False
        return Change(item.name, action_for(stored, differences), differences, save=item.save)
