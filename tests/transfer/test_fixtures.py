"""What earlier versions wrote still opens. Never make a released version's fixtures again."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from django.core.management import call_command

from apps.campaigns.models import Campaign
from tests.archive.make_fixtures import FIXTURES
from tests.archive.saga import TITLE
from tests.factories import MasterFactory
from tests.transfer.sending import pages_of, send

RELEASES = sorted({"0.1.0", *(path.stem for path in FIXTURES.iterdir())})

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
    settings = {"DJANGO_SETTINGS_MODULE": "tests.settings", "DATABASE_URL": f"sqlite:///{path}"}
    run = subprocess.run(
        [sys.executable, "-c", OPEN_EVERY_PAGE],
        cwd=FIXTURES.parents[2],
        env=os.environ | settings,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    assert "played again: 4." in run.stdout
    assert run.stdout.endswith("{200}\n"), run.stderr
