import json
import os
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from apps.accounts.models import User
from apps.operations.backups import writing
from apps.pictures import files
from tests.factories import CharacterFactory, MemberFactory, UserFactory
from tests.operations.snapshots import every_row, make_history
from tests.pictures.drawing import give_portrait, stored

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def backup(tmp_path, settings):
    settings.MEDIA_ROOT = tmp_path / "files"
    return tmp_path / "backup.zip"


def rewrite(path, name, change):
    with ZipFile(path) as archive:
        entries = {each: archive.read(each) for each in archive.namelist()}
    entries[name] = change(entries.get(name))
    with ZipFile(path, "w") as archive:
        for each, content in entries.items():
            archive.writestr(each, content)


def test_a_restore_brings_back_every_row_and_file(backup, settings):
    make_history()
    export = settings.MEDIA_ROOT / "exports" / "бой.zip"
    export.parent.mkdir(parents=True)
    export.write_bytes(b"kept")
    portrait = give_portrait(CharacterFactory())
    before = every_row()
    call_command("backup", backup)
    export.unlink()
    files.delete(portrait)
    MemberFactory()

    with pytest.raises(CommandError, match="add --replace"):
        call_command("restore", backup)
    call_command("restore", backup, replace=True)
    assert every_row() == before
    assert export.read_bytes() == b"kept"
    assert stored(portrait, 48).size == (48, 48)
    assert UserFactory().pk > before["accounts.User"][-1]["id"]


@pytest.mark.skipif(os.name != "posix", reason="Other systems have no such modes")
def test_only_its_owner_can_read_a_backup(backup):
    call_command("backup", backup)
    assert backup.stat().st_mode & 0o077 == 0


def test_a_backup_is_of_one_instant_and_holds_up_no_writer(backup, monkeypatch):
    write_table = writing._write_table

    def join():
        MemberFactory()
        connection.close()

    def write_table_amid_changes(archive, model):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(join).result()
        return write_table(archive, model)

    MemberFactory()
    monkeypatch.setattr(writing, "_write_table", write_table_amid_changes)
    tables = writing.write_backup(backup).tables
    assert (tables["accounts_user"], tables["campaigns_member"]) == (1, 1)
    assert User.objects.count() > 1


def from_the_future(manifest):
    fields = json.loads(manifest)
    return json.dumps({**fields, "migrations": [*fields["migrations"], ["posts", "9999_new"]]})


@pytest.mark.parametrize(
    ("entry", "change", "reason"),
    [
        ("manifest.json", lambda _: "{}", "not a Roundkeeper backup"),
        ("manifest.json", from_the_future, "newer Roundkeeper"),
        ("tables/campaigns_member.jsonl", lambda _: "", "damaged"),
        ("tables/campaigns_member.jsonl", lambda rows: rows * 2, "refused the backup"),
        ("files/../outside", lambda _: "", "damaged"),
    ],
)
def test_a_bad_backup_changes_nothing(backup, entry, change, reason):
    MemberFactory()
    call_command("backup", backup)
    rewrite(backup, entry, change)
    MemberFactory()
    before = every_row()
    with pytest.raises(CommandError, match=reason):
        call_command("restore", backup, replace=True)
    assert every_row() == before


def test_a_backup_overwrites_nothing(backup):
    backup.write_text("last year’s")
    with pytest.raises(CommandError, match="exists already"):
        call_command("backup", backup)
    with pytest.raises(CommandError, match="can't be written"):
        call_command("backup", backup.parent / "missing" / "backup.zip")
