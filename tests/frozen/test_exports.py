"""An export may gain fields and columns, and keeps those that it had."""

import csv
import io
import json

import pytest
from django.urls import reverse

from apps.campaigns.models import Campaign
from tests.archive.make_fixtures import FIXTURES
from tests.factories import MasterFactory
from tests.frozen.files import digest, moved
from tests.transfer.sending import exported, send

# An import issues these anew, adds its own master, or looks at the clock.
NOT_KEPT = {"version", "scenes.key", "campaign.members", "scenes.rounds.deadline"}


@pytest.fixture
def master(client_of):
    """The master of the campaign that 0.1.0 exported, once it is imported."""
    importer = MasterFactory()
    send(client_of(importer), (FIXTURES / "0.1.0.json").read_bytes())
    return Campaign.objects.exclude(pk=importer.campaign_id).get().members.get(user=importer.user)


def fields_in(record, place=()):
    """Each field's values, in the order of the rows, under a name such as `scenes.posts.prose`."""
    for name, value in record.items():
        path = ".".join([*place, name])
        if path in NOT_KEPT:
            continue
        if isinstance(value, dict) and not place:
            yield from fields_in(value, (name,))
        elif isinstance(value, list) and all(isinstance(each, dict) for each in value):
            for each in value:
                yield from fields_in(each, (*place, name))
        else:
            yield path, value


def digests_of(file):
    columns = {}
    # JSON has one kind of number, so 2.0 is the same as 2.
    for path, value in fields_in(json.loads(json.dumps(file), parse_int=float)):
        columns.setdefault(path, []).append(value)
    return {path: digest(values) for path, values in columns.items()}


def test_a_campaign_is_exported_as_it_was(master):
    file = exported(master.campaign)
    books = {each["digest"]: each["content"] for each in file.pop("rulebook_copies")}
    for scene in file["scenes"]:
        for round_ in scene["rounds"]:
            round_["rulebook"] = books[round_.pop("rulebook_copy")]

    assert moved("campaign-export", digests_of(file)) == {}


def test_a_rule_book_is_exported_as_it_was(master, client_of):
    answer = client_of(master).get(reverse("rulebook_export", args=[master.campaign.key]))

    assert moved("rulebook-export", digests_of(answer.json())) == {}


def test_spreadsheets_are_exported_as_they_were(master, client_of):
    columns = {}
    for language in ("en", "it", "ru"):
        Campaign.objects.update(language=language)
        master.user.language = language
        master.user.save()
        for kind in ("abilities", "characters"):
            url = reverse("sheet_export", args=[master.campaign.key, kind])
            text = client_of(master).get(url).getvalue().decode("utf-8-sig")
            rows = csv.reader(io.StringIO(text), delimiter="," if language == "en" else ";")
            for heading, *cells in zip(*rows, strict=True):
                columns[f"{language} {kind}: {heading}"] = digest(cells)

    assert moved("spreadsheet-exports", columns) == {}
