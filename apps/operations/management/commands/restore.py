from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from apps.operations.backups.layout import BackupError
from apps.operations.backups.restoring import restore_backup
from apps.operations.database import require_database


class Command(BaseCommand):
    help = "Load a backup into the database in DATABASE_URL, or else in the data directory."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, help="a file that `backup` wrote")
        parser.add_argument(
            "--replace", action="store_true", help="overwrite a database that is in use"
        )

    def handle(self, *args: str, path: Path, replace: bool, **options: Any) -> None:
        require_database()
        try:
            manifest = restore_backup(path, replace=replace)
        except (BackupError, OSError) as error:
            raise CommandError(error) from error
        rows, made_at = sum(manifest.tables.values()), manifest.made_at
        self.stdout.write(f"Restored {rows} rows, as of {made_at:%Y-%m-%d %H:%M} UTC.")
