from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from apps.accounts.models import User
from apps.common.errors import RefusedError
from apps.transfer.jobs import import_file


class Command(BaseCommand):
    help = "Import a campaign's export of any size, with this account as its master."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("username")

    def handle(self, *args: Any, file: Path, username: str, **options: Any) -> None:
        user = User.objects.filter(username__iexact=username).first()
        if user is None:
            raise CommandError(f"There is no account named {username}.")
        try:
            campaign = import_file(file, user)
        except (OSError, RefusedError) as error:
            raise CommandError(f"{file}: {error}") from error
        self.stdout.write(f"Imported {campaign}. It is on {user.username}'s home page.")
