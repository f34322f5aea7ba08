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
    call_command("backup", FIXTURES / "backups" / f"{release}.zip")
    dump = "".join(f"{statement}\n" for statement in statements_of(connection.connection))
    (FIXTURES / f"{release}.sql").write_bytes(dump.encode())


def statements_of(database):
    """`iterdump` can't write a full-text index, so those are dropped, and made again at the end."""
    listed = "SELECT type, name, sql FROM sqlite_master"
    search = database.execute(f"{listed} WHERE type = 'trigger' OR sql LIKE '%fts5%'").fetchall()
    for kind, name, _sql in search:
        database.execute(f"DROP {kind} {name}")
    yield from database.iterdump()
    for kind, name, sql in search:
        yield f"{sql};"
        if kind == "table":
            yield f"INSERT INTO {name} ({name}) VALUES ('rebuild');"


if __name__ == "__main__":
    main()
