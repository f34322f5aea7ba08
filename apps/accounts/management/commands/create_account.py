from django.core.exceptions import ValidationError
from django.core.management import CommandError

from apps.accounts.adapter import AccountAdapter
from apps.accounts.management.password_link import PasswordLinkCommand
from apps.accounts.models import User


class Command(PasswordLinkCommand):
    help = "Make an account, and print a one-time link at which its user chooses a password."

    def get_user(self, name: str) -> User:
        try:
            return User.objects.create_user(AccountAdapter().clean_username(name))
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
