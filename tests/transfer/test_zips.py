import io
import json
import struct
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from apps.archive.models import Job
from apps.campaigns.models import Campaign
from apps.posts.models import Post
from apps.scenes.models import RuleBookCopy
from apps.transfer import exporting, importing, jobs, unpacking
from tests.archive.make_fixtures import FIXTURES
from tests.transfer.sending import exported, packed, refusal, send


def entries_of(content):
    with ZipFile(io.BytesIO(content)) as package:
        return {name: package.read(name) for name in package.namelist()}


def zipped(entries, method=ZIP_DEFLATED):
    out = io.BytesIO()
    with ZipFile(out, "w", method) as package:
        for name, content in entries.items():
            package.writestr(name, content)
    return out.getvalue()


def claiming(size, content):
    """The zip, with its first entry listed as that size."""
    forged = bytearray(content)
    struct.pack_into("<I", forged, content.index(b"PK\x01\x02") + 24, size)
    return bytes(forged)


def test_each_distinct_book_travels_once(duel, client_of):
    for damage in (4, 4, 5, 4):
        duel.campaign.abilities.filter(pk=duel.bolt.pk).update(spec={"damage": damage})
        duel.publish()
    file = packed(duel.campaign)

    books = [name for name in entries_of(file) if name.startswith("rulebooks/")]
    assert (duel.scene.rounds.count(), len(books)) == (5, 3)
    assert send(client_of(duel.master), file).status_code == 302
    assert Campaign.objects.latest("pk").rulebook_copies.count() == 3


def test_the_books_of_a_first_version_file_are_stored_once(duel, client_of):
    send(client_of(duel.master), (FIXTURES / "0.1.0.json").read_bytes())

    copies = RuleBookCopy.objects.exclude(campaign=duel.campaign)
    assert sorted(copy.rounds.count() for copy in copies) == [1, 2, 2]


def test_an_export_that_was_unpacked_and_packed_again(duel, client_of):
    entries = entries_of(packed(duel.campaign))
    again = {f"Кампания/{name}": content for name, content in entries.items()}

    file = zipped({"__MACOSX/Кампания/._campaign.json": b"\0", **again})

    assert send(client_of(duel.master), file).status_code == 302
    assert exported(Campaign.objects.latest("pk"))["scenes"] == exported(duel.campaign)["scenes"]


def test_a_damaged_zip_gets_a_message_and_changes_nothing(duel, client_of):
    client, file = client_of(duel.master), packed(duel.campaign)
    entries = entries_of(file)
    index = json.loads(entries["campaign.json"])
    twice = json.dumps(index | {"scenes": index["scenes"] * 2})
    faults = [
        (file[:-30], "can’t be unpacked"),
        (file[:60] + b"\xff" * 8 + file[68:], "can’t be unpacked"),
        (claiming(10, file), "can’t be unpacked"),
        (claiming(2**31, file), "unpacks to too much"),
        (zipped(entries, ZIP_BZIP2), "can’t be unpacked"),
        (zipped({"notes.txt": "Hello"}), "not an export"),
        (zipped({"campaign.json": entries["campaign.json"]}), "rulebooks/1.json: something is"),
        (zipped(entries | {"campaign.json": twice}), "scenes/1.json"),
        (zipped(entries | {"scenes/1.json": "[]"}), "scenes[0]"),
    ]

    for content, message in faults:
        assert message in refusal(send(client, content))
    assert Campaign.objects.count() == RuleBookCopy.objects.count() == 1


def test_a_small_zip_that_unpacks_to_much_waits_for_the_sweep(duel, client_of):
    padding = {"padding": " " * jobs.BYTES_WITHOUT_WAITING}

    send(client_of(duel.master), zipped(entries_of(packed(duel.campaign)) | padding))

    assert Job.objects.get().is_running


def test_an_operator_imports_what_is_too_large_for_the_page(duel, client_of, monkeypatch, tmp_path):
    monkeypatch.setattr(unpacking, "MOST_UNPACKED_BYTES", 100)
    client, key = client_of(duel.master), duel.campaign.key
    page = client.post(reverse("campaign_export", args=[key]), follow=True)
    assert "operator can import it" in page.text
    content = client.get(reverse("campaign_export_file", args=[key])).getvalue()
    assert "unpacks to too much" in refusal(send(client, content))
    file, name = tmp_path / "export.zip", duel.ada.controller.user.username

    file.write_bytes(zipped(entries_of(content) | {"scenes/1.json": "{}"}))
    with pytest.raises(CommandError, match=r"damaged at scenes\[0\]"):
        call_command("import_campaign", file, name)
    with pytest.raises(CommandError, match="no account named"):
        call_command("import_campaign", file, "nobody")
    assert Campaign.objects.count() == 1

    file.write_bytes(content)
    call_command("import_campaign", file, name)
    assert Campaign.objects.latest("pk").members.acting_masters().get().user.username == name


def test_a_file_is_the_same_however_few_rows_go_at_once(saga, client_of, monkeypatch):
    whole = exported(saga.campaign)
    monkeypatch.setattr(exporting, "ROWS_AT_ONCE", 2)
    monkeypatch.setattr(importing, "BYTES_IN_A_BATCH", 1)
    assert exported(saga.campaign) == whole

    with CaptureQueriesContext(connection) as queries:
        send(client_of(saga.master), whole)

    posts = [post["key"] for scene in whole["scenes"] for post in scene["posts"]]
    inserts = [each for each in queries if each["sql"].startswith('INSERT INTO "posts_post"')]
    imported = Post.objects.exclude(scene__campaign=saga.campaign).order_by("pk")
    assert len(inserts) == len(posts) > 2
    assert list(imported.values_list("key", flat=True)) == posts
