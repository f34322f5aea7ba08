"""From a running SQLite install into a new database: PostgreSQL, where the tests run on it."""

import pytest
from django.core.management import call_command

from tests.operations.services.clients import Visitor
from tests.operations.snapshots import every_row, make_history

pytestmark = pytest.mark.services


def test_a_live_install_moves_with_every_row(new_database, install, tmp_path):
    duel = make_history()
    before = every_row()
    call_command("backup", tmp_path / "first.zip")
    on_sqlite = {"DATABASE_URL": f"sqlite:///{tmp_path / 'live.sqlite3'}"}
    install.run("restore", "first.zip", **on_sqlite)

    live = Visitor(install.serve(**on_sqlite).port)
    assert live.request("/healthz").status == 200
    install.run("backup", "live.zip", **on_sqlite)
    install.run("restore", "live.zip", DATABASE_URL=new_database)
    moved = install.serve(DATABASE_URL=new_database)
    install.run("backup", "moved.zip", DATABASE_URL=new_database)

    call_command("flush", interactive=False)
    call_command("restore", tmp_path / "moved.zip")
    assert every_row() == before

    ada = Visitor(moved.port).sign_in(duel.ada.controller)
    assert ada.post(duel, duel.ada, "At the new home.", round_number=2).status == 302
    assert "At the new home." in ada.request(duel.scene.get_absolute_url()).text
