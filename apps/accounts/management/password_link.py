from abc import ABC, abstractmethod
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from apps.accounts.models import User
from apps.accounts.services import password_link_path


class PasswordLinkCommand(BaseCommand, ABC):
    """Prints a link at which a user chooses a password, so that the operator never knows it."""

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: str, name: str, **options: Any) -> None:
        user = self.get_user(name)
        self.stdout.write(f"{user.username} can choose a password here, once, within three days:")
        self.stdout.write(settings.BASE_URL.rstrip("/") + password_link_path(user))

    @abstractmethod
    def get_user(self, name: str) -> User: ...
