from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from apps.common.errors import RefusedError
from apps.transfer.unpacking import opened
from apps.transfer.verifying import Published, in_database, in_file


class Command(BaseCommand):
    help = "Play every stored round again, and report any that differs from what was published."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="an export; by default the database")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        played = differing = 0
        try:
            for result in _read(file) if file else in_database():
                played += 1
                if difference := result.difference():
                    differing += 1
                    self.stdout.write(f"{result}: {difference}")
        except DatabaseError as error:
            raise CommandError(f"The database can't be read: {error}", returncode=2) from error
        summary = f"Results played again: {played}. Different from what was published: {differing}."
        if differing:
            raise CommandError(summary)
        self.stdout.write(summary)


def _read(path: Path) -> Iterator[Published]:
    try:
        with opened(path) as export:
            yield from in_file(export)
    except (OSError, RefusedError) as error:
        raise CommandError(f"{path}: {error}", returncode=2) from error
