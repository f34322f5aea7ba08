from abc import ABC, abstractmethod
from typing import Any

from django.core.management import BaseCommand, CommandParser

from apps.accounts.models import User
from apps.accounts.services import password_link_path
from apps.common.site_address import site_address


class PasswordLinkCommand(BaseCommand, ABC):
    """Prints a link at which a user chooses a password, so that the operator never knows it."""

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: str, name: str, **options: Any) -> None:
        user = self.get_user(name)
        self.stdout.write(f"{user.username} can choose a password here, once, within three days:")
        self.stdout.write(site_address() + password_link_path(user))

    @abstractmethod
    def get_user(self, name: str) -> User: ...
