from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from django.db import transaction
from django.utils.translation import gettext as _

from apps.campaigns.models import Campaign
from apps.campaigns.rulebook import copy_rulebook
from apps.campaigns.services import lock_campaign
from apps.common.errors import RefusedError, StaleError
from apps.rulebook.spreadsheets.preview import Change, Preview
from apps.sheets import AbilityRow, CharacterRow, Problem, Reading, Vocabulary

Row = TypeVar("Row", AbilityRow, CharacterRow)


class RowError(Exception):
    """A row was read, but doesn't fit the campaign. `key` is the column at fault."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


class Spreadsheet(ABC, Generic[Row]):
    """A campaign's abilities or its characters as a table. Rows find theirs by name."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.book = copy_rulebook(campaign)
        self.vocabulary = Vocabulary(
            stats=self.book["stats"],
            conditions=[each["name"] for each in self.book["conditions"].values()],
            abilities=[each["name"] for each in self.book["abilities"].values()],
        )

    @abstractmethod
    def export(self) -> bytes: ...

    @abstractmethod
    def _read(self, content: bytes | str, encoding: str | None) -> Reading[Row]: ...

    @abstractmethod
    def _load(self) -> None:
        """Read what the rows are compared with."""

    @abstractmethod
    def _change(self, row: Row) -> Change: ...

    def preview(self, content: bytes | str, encoding: str | None) -> Preview:
        return self._compare(self._read(content, encoding))

    def carry_out(self, content: bytes | str, encoding: str | None, *, version: int) -> Preview:
        """Import all of it or nothing, and only if it does what the preview of `version` said."""
        reading = self._read(content, encoding)
        with transaction.atomic():
            lock_campaign(self.campaign.pk)
            preview = self._compare(reading)
            if preview.errors:
                raise RefusedError(_("Nothing was imported."))
            if preview.due and preview.version != version:
                raise StaleError(
                    _(
                        "Nothing was imported: the table or the campaign has changed since the "
                        "preview. Check this new one."
                    )
                )
            for change in preview.due:
                change.save()
        return preview

    def _compare(self, reading: Reading[Row]) -> Preview:
        self._load()
        changes, errors = [], list(reading.errors)
        for row in reading.rows:
            try:
                changes.append(self._change(row))
            except RowError as error:
                column = next((each for each in reading.columns if each.key == error.key), None)
                place = (column.letter, column.heading) if column else ()
                errors.append(Problem(str(error), row.number, *place))
        return Preview(reading, changes, sorted(errors, key=lambda each: each.row or 0))
