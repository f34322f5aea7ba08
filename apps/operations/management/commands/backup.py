from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from apps.operations.backups.layout import BackupError
from apps.operations.backups.writing import write_backup
from apps.operations.database import require_database


class Command(BaseCommand):
    help = "Write everything to one file. The server can keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "path",
            type=Path,
            nargs="?",
            default=Path(),
            help="a new file, or a directory to put a dated one in (default: the current one)",
        )

    def handle(self, *args: str, path: Path, **options: Any) -> None:
        require_database()
        if path.is_dir():
            path /= f"roundkeeper-{timezone.now():%Y-%m-%d-%H%M%S}.zip"
        if path.exists():
            raise CommandError(f"{path} exists already. Choose another name.")
        try:
            manifest = write_backup(path)
        except BackupError as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"{path} can't be written: {error.strerror}") from error
        self.stdout.write(f"Backed up {sum(manifest.tables.values())} rows to {path}")
