from django.core.management import CommandError

from apps.accounts.management.password_link import PasswordLinkCommand
from apps.accounts.models import User, find_user


class Command(PasswordLinkCommand):
    help = "Print a one-time link at which a user chooses a new password."

    def get_user(self, name: str) -> User:
        if user := find_user(name):
            return user
        raise CommandError(f"There is no account named {name!r}.")
