"""What earlier versions wrote still opens. Never make a released version's fixtures again."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.core.management import call_command

from apps.campaigns.models import Campaign
from tests.archive.make_fixtures import FIXTURES
from tests.archive.saga import TITLE
from tests.factories import MasterFactory
from tests.transfer.sending import pages_of, send

RELEASES = sorted({"0.1.0", *(path.stem for path in FIXTURES.glob("*.sql"))})

RESTORE = """
import sys, django
django.setup()
from django.core.management import call_command

call_command("restore", sys.argv[1])
"""

LIST_THE_BOOKS = """
import json
from django.db import connection
from apps.scenes.models import Round, RuleBookCopy

print(RuleBookCopy.objects.count())
print(json.dumps({each.pk: each.rulebook for each in Round.objects.all()}))
call_command("migrate", "scenes", "0001", verbosity=0)
with connection.cursor() as cursor:
    cursor.execute("SELECT id, rulebook FROM scenes_round")
    print(json.dumps({pk: json.loads(book) for pk, book in cursor.fetchall()}))
"""

COUNT_THE_NOTICES = """
import django
django.setup()
from django.core.management import call_command
from apps.accounts.models import User

call_command("migrate", verbosity=0)
print(sum(user.notices.filter(member__user=user).count() for user in User.objects.all()))
"""

OPEN_EVERY_PAGE = """
import django
django.setup()
from django.core.management import call_command
from django.test import Client
from apps.campaigns.models import Campaign
from tests.transfer.sending import pages_of

call_command("migrate", verbosity=0)
call_command("verify")
campaign, client = Campaign.objects.get(), Client(headers={"host": "localhost"})
client.force_login(campaign.members.acting_masters().get().user)
print({client.get(url, follow=True).status_code for url in pages_of(campaign)})
"""


@pytest.mark.parametrize("release", RELEASES)
def test_an_old_export_imports(release, db, client_of, capsys):
    client = client_of(MasterFactory())
    [export] = [path for path in FIXTURES.glob(f"{release}.*") if path.suffix != ".sql"]
    assert send(client, export.read_bytes()).status_code == 302
    campaign = Campaign.objects.get(scenes__title=TITLE)
    assert {client.get(url, follow=True).status_code for url in pages_of(campaign)} == {200}
    call_command("verify")
    assert "played again: 4." in capsys.readouterr().out


@pytest.mark.parametrize("release", RELEASES)
def test_an_old_database_migrates(release, tmp_path):
    path = tmp_path / "old.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.executescript((FIXTURES / f"{release}.sql").read_text(encoding="utf-8"))
    output = run_on(f"sqlite:///{path}", OPEN_EVERY_PAGE)
    assert "played again: 4." in output
    assert output.endswith("{200}\n")


@pytest.mark.parametrize("release", RELEASES)
def test_an_old_backup_restores_and_migrates(release, new_database):
    """On PostgreSQL too, where the tests run on it: a restore migrates the rows as they were."""
    backup = FIXTURES / "backups" / f"{release}.zip"
    script = RESTORE + OPEN_EVERY_PAGE + (LIST_THE_BOOKS if release == "0.1.0" else "")

    _restored, verified, statuses, *books = run_on(new_database, script, backup).splitlines()

    assert "played again: 4." in verified
    assert statuses == "{200}"
    if books:
        with ZipFile(backup) as package, package.open("tables/scenes_round.jsonl") as rows:
            before = {str(row["id"]): row["rulebook"] for row in map(json.loads, rows)}
        copies, migrated, migrated_back = map(json.loads, books)
        assert (len(before), copies) == (5, 3)
        assert migrated == migrated_back == before


def test_old_notices_still_reach_their_users(tmp_path):
    path = tmp_path / "old.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.executescript((FIXTURES / "0.1.0.sql").read_text(encoding="utf-8"))
        [(stored,)] = database.execute("SELECT COUNT(*) FROM notifications_notice")
    assert int(run_on(f"sqlite:///{path}", COUNT_THE_NOTICES)) == stored > 0


def run_on(database_url, script, *arguments):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.settings", "DATABASE_URL": database_url}
    run = subprocess.run(
        [sys.executable, "-c", script, *arguments],
        cwd=FIXTURES.parents[2],
        env=os.environ | settings,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    return run.stdout
