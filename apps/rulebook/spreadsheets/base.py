from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from django.db import transaction
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from apps.campaigns.models import Campaign
from apps.campaigns.rulebook import book_of
from apps.campaigns.services import lock_campaign
from apps.common.errors import RefusedError, StaleError
from apps.rulebook.services.entries import Entry, check_room
from apps.rulebook.spreadsheets.preview import Change, Preview
from apps.sheets import (
    NO_CHOICES,
    AbilityRow,
    CharacterRow,
    Choices,
    ItemRow,
    Problem,
    Reading,
    Vocabulary,
)

Row = TypeVar("Row", AbilityRow, CharacterRow, ItemRow)


class RowError(Exception):
    """A row was read, but doesn't fit the campaign. `key` is the column at fault."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


class Spreadsheet(ABC, Generic[Row]):
    """A campaign's abilities, items or characters as a table. Rows find theirs by name."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.book = book_of(campaign)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(
            stats=self.book.stats,
            damage_types=self.book.rules.damage_types.keys(),
            pools=self.book.rules.pools.keys(),
            items=[each.name for each in self.book.items.values()],
            conditions=[each.name for each in self.book.conditions.values()],
            abilities=[each.name for each in self.book.abilities.values()],
        )

    @abstractmethod
    def export(self) -> bytes: ...

    @abstractmethod
    def _read(
        self, content: bytes | str, encoding: str | None, choices: Choices
    ) -> Reading[Row]: ...

    @abstractmethod
    def _load(self) -> None:
        """Read what the rows are compared with."""

    @abstractmethod
    def _change(self, row: Row) -> Change: ...

    def _in_order(self, rows: Sequence[Row]) -> Sequence[Row]:
        """A row that can name another comes after it."""
        return rows

    def preview(
        self, content: bytes | str, encoding: str | None, choices: Choices = NO_CHOICES
    ) -> Preview:
        return self._compare(self._read(content, encoding, choices), choices)

    def carry_out(
        self,
        content: bytes | str,
        encoding: str | None,
        choices: Choices = NO_CHOICES,
        *,
        version: int,
    ) -> Preview:
        """Import all of it or nothing, and only if it does what the preview of `version` said."""
        reading = self._read(content, encoding, choices)
        with transaction.atomic():
            lock_campaign(self.campaign.pk)
            preview = self._compare(reading, choices)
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

    def _compare(self, reading: Reading[Row], choices: Choices) -> Preview:
        self._load()
        changes, errors, left_out = [], list(reading.errors), list(reading.left_out)
        for row in self._in_order(reading.rows):
            try:
                changes.append(self._change(row))
            except RowError as error:
                problems = left_out if choices.leaves_out_unreadable else errors
                problems.append(_problem(error, row, reading))
        return Preview(reading, changes, _by_row(errors), _by_row(left_out))


def take_room(model: type[Entry], count: int) -> None:
    try:
        check_room(model, count)
    except RefusedError as refusal:
        raise RowError("name", str(refusal)) from None


def _problem(error: RowError, row: Row, reading: Reading[Row]) -> Problem:
    column = next((each for each in reading.columns if each.key == error.key), None)
    letter, heading = (column.letter, column.heading) if column else ("", "")
    return Problem(str(error), row.number, letter, heading, is_whole_row=True)


def _by_row(problems: list[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda each: each.row or 0)
