"""Keep this version's export, database and backup, for later versions to prove that they open them.

Run it from the project's root for each release: `uv run python -m tests.archive.make_fixtures`.
"""

import os
from importlib.metadata import version
from pathlib import Path

import django

FIXTURES = Path(__file__).parent / "fixtures"


def main():
    # These settings make a throwaway data directory, with SQLite in it.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("DATABASE_URL", None)
    # So that the backup holds no key.
    os.environ["SECRET_KEY"] = "unused"
    django.setup()

    from django.core.management import call_command
    from django.db import connection

    from apps.accounts.models import User
    from apps.transfer.exporting import write_campaign
    from tests.archive.saga import make_saga

    call_command("migrate", verbosity=0)
    campaign = make_saga().campaign
    User.objects.update(password="!")
    FIXTURES.mkdir(exist_ok=True)
    release = version("roundkeeper")
    with (FIXTURES / f"{release}.zip").open("wb") as out:
        write_campaign(campaign, out, lambda share: None)
    dump = "".join(f"{statement}\n" for statement in connection.connection.iterdump())
    (FIXTURES / f"{release}.sql").write_bytes(dump.encode())
    call_command("backup", FIXTURES / "backups" / f"{release}.zip")


if __name__ == "__main__":
    main()
