from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from apps.common.errors import RefusedError
from apps.engine import REVISION
from apps.transfer.unpacking import opened
from apps.transfer.verifying import Cause, Published, in_database, in_file

NOTES = {
    Cause.DAMAGE: "",
    Cause.CORRECTED_RULE: " (a rule that bears on it was corrected between revisions {} and {})",
    Cause.NEWER_ENGINE: " (it was played by revision {}, and this is {}: upgrade to check it)",
}


class Command(BaseCommand):
    help = "Play every stored round again, and report any that differs from what was published."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="an export; by default the database")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        played = 0
        causes: Counter[Cause] = Counter()
        try:
            for result in _read(file) if file else in_database():
                played += 1
                if difference := result.difference():
                    causes[difference.cause] += 1
                    note = NOTES[difference.cause].format(result.engine_revision, REVISION)
                    self.stdout.write(f"{result}: {difference.text}{note}")
        except DatabaseError as error:
            raise CommandError(f"The database can't be read: {error}", returncode=2) from error
        differing = causes[Cause.DAMAGE] + causes[Cause.NEWER_ENGINE]
        summary = f"Results played again: {played}. Different from what was published: {differing}."
        if corrected := causes[Cause.CORRECTED_RULE]:
            summary += f" Besides, different under a rule that was corrected since: {corrected}."
        if differing:
            raise CommandError(summary)
        self.stdout.write(summary)


def _read(path: Path) -> Iterator[Published]:
    try:
        with opened(path) as export:
            yield from in_file(export)
    except (OSError, RefusedError) as error:
        raise CommandError(f"{path}: {error}", returncode=2) from error
